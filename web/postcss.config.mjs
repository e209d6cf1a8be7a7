/**
 * Writes `40dvh` as `calc(40 * var(--dvh))`: see `styles/tokens.css`. A second declaration in `vh`
 * would be no fallback where the value holds a `var()`.
 * @type {import("postcss").Plugin}
 */
const dynamicViewportHeight = {
  postcssPlugin: "dynamic-viewport-height",
  Declaration(declaration) {
    if (declaration.prop === "--dvh") return;
    declaration.value = declaration.value.replace(/(-?[\d.]+)dvh\b/g, "calc($1 * var(--dvh))");
  },
};

export default { plugins: [dynamicViewportHeight] };
