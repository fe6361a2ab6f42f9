// Tells from a whole text's words whether it is about travel.
import { plain } from "../sheet/words.ts";
import { goesSomewhere, hasPlaceWord } from "./evidence.ts";
import { wordsPattern } from "./labels.ts";
import type { TextLine } from "./markdown.ts";

const TRAVEL = wordsPattern(
  "itinerary,trip,travel,vacation,holiday,visit,sightseeing,places,hotel,flight,tour,reise,voyage,itinéraire,viaje,itinerario,viaggio,viagem,roteiro,маршрут,поездка,旅,遊,游,景點,景点,想去,行程,観光,여행",
);
const OTHER_PLAN = wordsPattern(
  "study,studying,chapters?,lessons?,exercises?,quiz,homework,revision,practice,syllabus,curriculum,learn,tutorial,workout,reps,sets,squats,push-?ups,cardio,calories,kcal,meal plan,protein,sprint,deploy,onboarding,lernplan,kapitel,übungen,chapitre,exercices,capítulo,ejercicios,estudio,學習,学习,複習,复习,練習,练习,訓練,训练,勉強,공부,학습",
);

const SAMPLE = 200;
const sampleOf = (lines: readonly TextLine[]): string[] => lines.slice(0, SAMPLE).map(({ text }) => plain(text));

export const speaksOfTravel = (lines: readonly TextLine[]): boolean => sampleOf(lines).some((one) => TRAVEL.test(one));

/** `other` is a course, a training plan or a diet. `unknown` shows no sign of either. */
export function subjectOf(lines: readonly TextLine[]): "travel" | "other" | "unknown" {
  const sample = sampleOf(lines);
  const travel = sample.filter((one) => TRAVEL.test(one) || hasPlaceWord(one)).length;
  const other = sample.filter((one) => OTHER_PLAN.test(one)).length;
  if (other > 1 && other > travel * 2) return "other";
  return travel > 0 || sample.some(goesSomewhere) ? "travel" : "unknown";
}
