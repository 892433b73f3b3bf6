// Rounds the numbers of in.svg's paths, in the current folder, into out.svg.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { optimize } = await import(pathToFileURL(join(process.argv[2], "lib/svgo.js")));
const rounding = { name: "convertPathData", params: { floatPrecision: 0, makeArcs: false } };
writeFileSync("out.svg", optimize(readFileSync("in.svg", "utf8"), { plugins: [rounding] }).data);
