// Highlights the current day in the navigation, and keeps its scroll position when the mode changes.
// The page also works without this script.
const days = [...document.querySelectorAll(".day")];
const strip = document.querySelector(".bar nav");
let current;

function follow() {
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const line = isAtEnd ? innerHeight : Math.min(innerHeight / 3, 200);
  const day = days.findLast((one) => one.getBoundingClientRect().top < line) ?? days[0];
  if (!day || day === current) return;
  current = day;
  for (const link of document.querySelectorAll("nav [aria-current]")) link.removeAttribute("aria-current");
  for (const link of document.querySelectorAll(`nav [href="#${day.id}"]`)) {
    link.setAttribute("aria-current", "location");
    if (strip.contains(link)) strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.clientWidth) / 2;
  }
}

addEventListener("scroll", follow, { passive: true });
follow();

// `change` fires after the layout has changed, so the scroll position is recorded when the switch is pressed.
let place;
const modes = document.querySelector(".modes");
for (const type of ["pointerdown", "keydown"]) {
  modes?.addEventListener(type, () => {
    place = { day: current, top: current.getBoundingClientRect().top };
  });
}
modes?.addEventListener("change", () => {
  if (!place) return;
  const wanted = Math.max(place.top, strip.getBoundingClientRect().bottom);
  scrollBy({ top: place.day.getBoundingClientRect().top - wanted, behavior: "instant" });
});
