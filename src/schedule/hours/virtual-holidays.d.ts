/** The JSON text of a `HolidayTable`, made by scripts/holidays.js. */
declare module "virtual:holidays" {
  const json: string;
  export default json;
}
