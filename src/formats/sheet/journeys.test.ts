import { expect, test } from "vitest";
import { bring } from "../../../test/imported-file.ts";
import { journeyMode } from "./journeys.ts";

test.each([
  ["transit", ["Bus to Seville", "night bus to porto", "Tram 28 back to Graça", "搭公車去九份", "坐捷運回飯店"]],
  ["train", ["Train Porto → Lisbon", "Train: Porto to Lisbon", "Porto -> Lisbon (train)", "Take the train to Sintra"]],
  ["train", ["搭火車到台南", "從台北搭高鐵前往台中", "高鐵：台北→台南", "Train to the ferry", "Train to Tours"]],
  ["flight", ["Flight TP1104 from Lisbon to Seville", "Fly to Madrid", "搭飛機到澎湖"]],
  ["train", ["Pociąg do Krakowa", "Поезд в Казань", "Zug nach Wien", "Tren a Sevilla", "新幹線で京都へ"]],
  ["ferry", ["Ferry to Cacilhas", "Tarifa to Tangier by ferry"]],
  ["car", ["Drive to Évora", "Taxi to the train station", "開車到花蓮"]],
  ["walk", ["Walk to the castle", "步行至赤崁樓"]],
])("journeys by %s", (mode, titles) => expect(titles.filter((title) => journeyMode(title) !== mode)).toEqual([]));

test("what only mentions a vehicle is no journey", () => {
  const titles = [
    ...["Bus tour", "Bus Tour to Sintra", "Train museum", "Train Museum → lunch", "Boat trip to the caves"],
    ...["Walk to remember", "A Walk to Remember", "Train to be a samurai", "Buy tickets to Porto by train"],
    ...[
      "Flight simulator",
      "Tram 28",
      "Train à vapeur",
      "Business lunch → bar",
      "火車博物館",
      "火車站到飯店",
      "巴士一日遊",
      "火車往事特展",
    ],
  ];
  expect(titles.filter(journeyMode)).toEqual([]);
});

test("a row is travel by its title, unless its own cells say otherwise", async () => {
  const read = async (text: string) =>
    [...(await bring(text, { zone: "Europe/Lisbon" })).trip.plan.stops.values()].map(({ kind, mode }) => [kind, mode]);
  expect(await read("Date,Activity\n2027-05-14,Bus to Seville\n2027-05-14,Bus tour")).toEqual([
    ["travel", "transit"],
    ["activity", undefined],
  ]);
  const said = "Date,Activity,Kind,Mode\n2027-05-14,Walk to Belém,Activity,\n2027-05-14,Bus to Faro,,minibus";
  expect(await read(said)).toEqual([
    ["activity", undefined],
    ["travel", "minibus"],
  ]);
});
