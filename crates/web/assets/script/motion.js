// The motions that the server asks for with data-fx="name,anchor,wait".

/** @typedef {(there: string) => [Keyframe[], number]} Motion keyframes and milliseconds */

/** @type {Record<string, Motion>} `there` is the way from the element to its anchor. */
const MOTIONS = {
  appear: () => [[{ opacity: 0, offset: 0 }], 200],
  pop: () => [[{ scale: 1.6, offset: 0.3 }], 380],
  deal: (there) => [
    [
      { translate: there, scale: 0.6, opacity: 0, offset: 0 },
      { opacity: 1, offset: 0.25 },
    ],
    380,
  ],
  flip: () => [[{ transform: "perspective(400px) rotateY(90deg)", offset: 0 }], 420],
  leave: (there) => [[{ translate: there, scale: 0.25, opacity: 0 }], 550],
  strike: (there) => [
    [
      { zIndex: 5, offset: 0 },
      { translate: there, scale: 1.05, zIndex: 5, offset: 0.6 },
    ],
    480,
  ],
  shake: () => [[0, -6, 5, -3, 0].map((x) => ({ translate: `${x}px` })), 320],
  perish: () => [[{ opacity: 1 }, { opacity: 0, scale: 0.6, rotate: "14deg" }], 480],
  float: () => [[{ opacity: 1 }, { opacity: 1 }, { opacity: 0, translate: "0 -1.4em" }], 1000],
  showcase: (there) => [
    [
      { translate: there, scale: 0.3, opacity: 0 },
      { translate: "0", scale: 1, opacity: 1, offset: 0.4 },
      { scale: 1.05, opacity: 1, offset: 0.96 },
      { scale: 1.2, opacity: 0 },
    ],
    1300,
  ],
};

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Ends what an earlier picture began. @param {Element} part */
export function settle(part) {
  for (const element of part.querySelectorAll("[data-fx]")) {
    for (const animation of element.getAnimations()) animation.cancel();
  }
}

/** @param {Element} part */
export function animate(part) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const element of part.querySelectorAll("[data-fx]")) {
    const [name = "", anchor = "", wait] = (element.getAttribute("data-fx") ?? "").split(",");
    const [from, to] = [centre(element), centre(document.getElementById(anchor) ?? element)];
    const [keyframes, duration] = MOTIONS[name]?.(`${to.x - from.x}px ${to.y - from.y}px`) ?? [];
    /** @type {FillMode} */
    const fill = name === "leave" ? "both" : "backwards";
    element.animate(keyframes ?? [], { duration, delay: Number(wait), easing: "ease-out", fill });
  }
}
