export default {
  "error.service-address": "{{name}} must be “off” or a plain web address, such as {{usual}}.",
  "error.service-silent": "{{service}} did not answer.",
  "error.service-refused": "{{service}} is turning requests away. Try again later.",
  "error.service-nonsense": "{{service}} gave an answer that could not be read.",
  "problem.name-needed": "Enter a name.",
  "problem.name-taken": "You already have “{{name}}”. Choose another name.",
} as const;
