import * as z from "zod";

// Otherwise zod tries `eval` as its first schema is made, which the content security policy reports as a violation.
z.config({ jitless: true });
