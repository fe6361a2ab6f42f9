import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import { pillRepeating } from "../publish/pills.ts";
import type { PublicDay, PublicStop } from "../publish/public-view.ts";
import { own } from "../trip/json.ts";
import type { Reservation } from "../trip/records/day.ts";
import type { PageWords } from "./language.ts";
import { doubt, externalLink, type Html, icon, photoLink, photoSearch, pills } from "./parts.ts";

function stopRow(words: PageWords, stop: PublicStop, title: Html | string): Html {
  const { place, isTravel, start, zone, minutes, nights, arrives, allDay } = stop;
  const time = allDay ? words.allDay : start !== undefined && words.format.clock(start);
  const length = minutes ? words.duration(Math.floor(minutes / 60), minutes % 60) : undefined;
  const ends =
    arrives && words.arrives(words.format.clock(arrives.clock), arrives.zone && words.format.zone(arrives.zone));
  const aside = joinWithDots(
    stop.car && words.car[stop.car],
    place,
    zone && words.zoneTime(words.format.zone(zone)),
    nights ? words.nightCount(nights) : length,
    ends,
  );
  return html`<li class="${isTravel ? "way" : "stop"}"><span>${time}</span><p>${title} <small>${aside}</small></p></li>`;
}

function arrivalRow(
  { format, arrival, zoneTime }: PageWords,
  { title, clock, zone }: NonNullable<PublicDay["arrival"]>,
): Html {
  const aside = joinWithDots(title, zone && zoneTime(format.zone(zone)));
  return html`<li class="way"><span>${format.clock(clock)}</span><p>${arrival} <small>${aside}</small></p></li>`;
}

function reservationRow(words: PageWords, day: PublicDay, { label, date, time, status, notes }: Reservation): Html {
  const state = status && (own(words.statuses, status.trim().toLowerCase()) ?? status);
  return html`<li>${icon("ticket")}<p><b>${words.reservation}</b> ${joinWithDots(label, date !== day.date && date, time, state)}${notes && html` <small>${notes}</small>`}</p></li>`;
}

function dayDetails(words: PageWords, day: PublicDay): Html | false {
  const { stay, date } = day;
  const night =
    stay && html`<a href="${photoSearch(stay, date)}" rel="noreferrer" title="${words.photos}">${stay.label}</a>`;
  const rows = [
    ...(night ? [html`<li>${icon("night")}<p><b>${words.night}</b> ${night}</p></li>`] : []),
    ...day.reservations.map((one) => reservationRow(words, day, one)),
    ...day.links.map(({ label, url }) => html`<li>${icon("link")}<p>${externalLink(label, url)}</p></li>`),
    ...day.uncertainties.map((text) => doubt(words, text)),
  ];
  return rows.length > 0 && html`<ul class="particulars">${rows}</ul>`;
}

export function dayArticle(words: PageWords, day: PublicDay, photos: Html | false): Html {
  const { number, date, title, location, description, narrative, stops } = day;
  // A stop whose title repeats a pill gets that pill's photo link.
  const listed = stops.map(({ title }) => pillRepeating(day.pills, title));
  const rows = stops.map((stop, i) =>
    stopRow(words, stop, listed[i] ? photoLink(words, listed[i], date, stop.title) : stop.title),
  );
  if (day.arrival) rows.unshift(arrivalRow(words, day.arrival));
  const written = words.format.longDay(date);
  const when = html`<time datetime="${date}">${day.dateLabel ?? written}</time>`;
  // A day without a title is headed by its date.
  const dateline = [title && when, location].filter(Boolean).map((part) => html`<span>${part}</span>`);
  return html`
<article class="day" id="day-${number}">
<header><p class="dateline"><a href="#day-${number}">${words.day(number)}</a>${dateline}</p><h3>${title || when}</h3>
${description && html`<p class="standfirst">${description}</p>`}</header>
${photos}
${narrative.length > 0 && html`<div class="story">${narrative.map((text) => html`<p>${text}</p>`)}</div>`}
${rows.length > 0 && html`<ol class="stops">${rows}</ol>`}
${pills(words, day.pills, date, listed)}
${dayDetails(words, day)}
</article>`;
}
