// Next runs this file before any page. These are the built-ins that we use and that the oldest
// browsers in package.json lack; test/web/compatibility.test.ts finds any that is left out.
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
