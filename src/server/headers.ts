/** The values of an `Accept-…` header that are not ruled out, the most wanted first. */
export function accepted(request: Request, header: "accept-encoding" | "accept-language"): string[] {
  return (request.headers.get(header) ?? "")
    .split(",")
    .map((item) => {
      const [value = "", weight = "q=1"] = item.split(";").map((part) => part.trim().toLowerCase());
      return { value, weight: Number(weight.slice("q=".length)) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ value }) => value);
}
