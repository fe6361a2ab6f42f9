import { matcher } from "../../../../trip/text/search.ts";

/** Much-visited places that a zone is not named after in English. */
const CITIES: Record<string, string> = {
  "America/Los_Angeles": "San Francisco, Seattle, Las Vegas, San Diego, Portland, 舊金山, 洛杉磯, 西雅圖",
  "America/Denver": "Salt Lake City",
  "America/Chicago": "Dallas, Houston, Austin, New Orleans, 芝加哥",
  "America/New_York": "Boston, Washington, Miami, Orlando, Atlanta, Philadelphia, 紐約, 波士頓",
  "America/Toronto": "Montreal, Ottawa, 多倫多",
  "America/Vancouver": "溫哥華",
  "America/Edmonton": "Calgary, Banff",
  "America/Sao_Paulo": "Rio de Janeiro",
  "Africa/Johannesburg": "Cape Town",
  "Africa/Casablanca": "Marrakesh",
  "Asia/Bangkok": "Chiang Mai, Phuket, 曼谷, 清邁",
  "Asia/Dubai": "Abu Dhabi, 杜拜",
  "Asia/Ho_Chi_Minh": "Hanoi, Da Nang, 胡志明市, 河內, 峴港",
  "Asia/Kolkata": "Delhi, Mumbai, Bengaluru, Chennai, 德里, 孟買",
  "Asia/Makassar": "Bali, Denpasar, 峇里島",
  "Asia/Qatar": "Doha",
  "Asia/Seoul": "Busan, 首爾, 釜山",
  "Asia/Shanghai": "Beijing, Guangzhou, Shenzhen, Chengdu, 北京, 上海",
  "Asia/Taipei": "Kaohsiung, Taichung, 台北, 臺北, 高雄, 台灣, 臺灣",
  "Asia/Tokyo": "Osaka, Kyoto, Sapporo, Fukuoka, Okinawa, 東京, 大阪, 京都, 札幌, 福岡, 沖繩",
  "Australia/Sydney": "Canberra, 雪梨",
  "Europe/Amsterdam": "阿姆斯特丹",
  "Europe/Berlin": "Frankfurt, Munich, Hamburg, 柏林, 法蘭克福, 慕尼黑",
  "Europe/Lisbon": "Porto, 里斯本",
  "Europe/London": "Edinburgh, Manchester, 倫敦",
  "Europe/Madrid": "Barcelona, Seville, 馬德里, 巴塞隆納",
  "Europe/Paris": "Nice, Lyon, 巴黎",
  "Europe/Rome": "Milan, Venice, Florence, Naples, 羅馬, 米蘭",
  "Europe/Zurich": "Geneva, 蘇黎世",
  "Pacific/Auckland": "Wellington, Christchurch, Queenstown, 奧克蘭",
};

export const isMuchVisited = (zone: string): boolean => zone in CITIES;

export function zonesOfCities(query: string): string[] {
  const matches = matcher(query);
  return Object.entries(CITIES).flatMap(([zone, cities]) =>
    cities.split(", ").some((city) => matches(city)) ? zone : [],
  );
}
