export default {
  "packing.title": "Packing",
} as const;
