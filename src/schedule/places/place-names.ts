// Matches what a person types with the names in the airport and city tables, which are mostly English.

import { searchable } from "../../trip/text/search.ts";

/** Other names of much-visited places, each before the name that the tables use. */
const OTHER_NAMES = `
東京 Tokyo, 大阪 Osaka, 京都 Kyoto, 奈良 Nara, 神戶 Kobe, 名古屋 Nagoya, 橫濱 Yokohama, 札幌 Sapporo, 函館 Hakodate,
仙台 Sendai, 廣島 Hiroshima, 福岡 Fukuoka, 熊本 Kumamoto, 沖繩 Okinawa, 那霸 Naha, 北海道 Hokkaido, 羽田 Haneda,
成田 Narita, 關西 Kansai, 首爾 Seoul, 仁川 Incheon, 釜山 Busan, 濟州 Jeju, 台北 Taipei, 桃園 Taoyuan, 台中 Taichung,
台南 Tainan, 高雄 Kaohsiung, 花蓮 Hualien, 台東 Taitung, 香港 Hong Kong, 澳門 Macau, 北京 Beijing, 上海 Shanghai,
廣州 Guangzhou, 深圳 Shenzhen, 成都 Chengdu, 曼谷 Bangkok, 清邁 Chiang Mai, 普吉島 Phuket, 新加坡 Singapore,
吉隆坡 Kuala Lumpur, 河內 Hanoi, 峴港 Da Nang, 胡志明市 Ho Chi Minh City, 馬尼拉 Manila, 宿霧 Cebu, 峇里島 Bali,
德里 Delhi, 孟買 Mumbai, 杜拜 Dubai, 伊斯坦堡 Istanbul, 倫敦 London, 巴黎 Paris, 阿姆斯特丹 Amsterdam, 柏林 Berlin,
法蘭克福 Frankfurt, 慕尼黑 Munich, 蘇黎世 Zurich, 維也納 Vienna, 布拉格 Prague, 羅馬 Rome, 米蘭 Milan, 威尼斯 Venice,
馬德里 Madrid, 巴塞隆納 Barcelona, 里斯本 Lisbon, 波多 Porto, 紐約 New York, 波士頓 Boston, 芝加哥 Chicago,
舊金山 San Francisco, 洛杉磯 Los Angeles, 西雅圖 Seattle, 拉斯維加斯 Las Vegas, 夏威夷 Hawaii, 檀香山 Honolulu,
溫哥華 Vancouver, 多倫多 Toronto, 雪梨 Sydney, 墨爾本 Melbourne, 布里斯本 Brisbane, 奧克蘭 Auckland,
Lisboa Lisbon, Oporto Porto, Roma Rome, Milano Milan, Venezia Venice, Firenze Florence, Napoli Naples, Wien Vienna,
München Munich, Praha Prague, Seville Sevilla, Geneva Genève, Cologne Köln, Marrakech Marrakesh, Saigon Ho Chi Minh City`;

/** A name as lower-case words without accents or punctuation. */
export function nameKey(name: string): string {
  return searchable(name)
    .replaceAll("臺", "台")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

const otherNames = new Map(
  OTHER_NAMES.split(",").map((pair) => {
    const [other = "", ...name] = nameKey(pair).split(" ");
    return [other, name.join(" ")];
  }),
);

/** The keys to search for: what was typed, and the tables' name for it if that differs. */
export function queryKeys(query: string): string[] {
  const key = nameKey(query);
  return [otherNames.get(key.replace(/(國際)?機場$/, "")) ?? "", key].filter(Boolean);
}
