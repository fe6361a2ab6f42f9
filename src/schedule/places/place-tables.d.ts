// The tables that scripts/place-tables.js makes at build time.

declare module "virtual:airports" {
  const rows: [
    code: string,
    name: string,
    city: string,
    country: string,
    latitude: number,
    longitude: number,
    zone: string,
    tier: 0 | 1 | 2,
    keywords: string,
  ][];
  export default rows;
}

declare module "virtual:cities" {
  const rows: [name: string, country: string, zone: string, latitude?: number, longitude?: number][];
  export default rows;
}
