// Builds the page into the Python package. Run it with `deno task build`; every install runs it too.

const WEB = import.meta.dirname!;
const PACKAGE = `${WEB}/../src/doorkick`;
const STATIC = `${PACKAGE}/server/static`;
const PARTS = "parts";
const MODULES = `${WEB}/node_modules`;

const FONTS = [
  { family: "Lilita One", id: "lilita-one", faces: ["400-normal"] },
  { family: "Nunito", id: "nunito", faces: ["700-normal", "700-italic", "800-normal", "900-normal"] },
];

/** Fetched only by a page that has such letters. The display face lacks them, so the heaviest text face stands in. */
const OTHER_ALPHABETS = { "latin-ext": "U+100-17F,U+218-21B", cyrillic: "U+400-45F,U+490-491" };

const PAGES = [
  { entry: "src/main.tsx", name: "app", page: "index.html", split: true },
  { entry: "src/replay/main.tsx", name: "replay", page: "replay.html" },
  { entry: "src/workshop/main.tsx", name: "workshop", page: "workshop.html" },
  { entry: "src/password/main.tsx", name: "password", page: "password.html" },
];

type Icons = Map<string, string>;

/** Every icon's SVG body by name, each drawn on a 512 by 512 canvas. */
async function readIcons(): Promise<Icons> {
  const set: { icons: Record<string, { body: string }> } = JSON.parse(
    await Deno.readTextFile(`${MODULES}/@iconify-json/game-icons/icons.json`),
  );
  return new Map(Object.entries(set.icons).map(([name, icon]) => [name, coarse(icon.body)]));
}

/** Rounds to a tenth of a unit, which no eye can tell, and which saves a third of the bytes. */
function coarse(body: string): string {
  return body.replace(/(?<= d=")[^"]+/g, (path) =>
    path.replace(/[-\d. ]+/g, (run) =>
      (run.match(/-?(?:\d*\.\d+|\d+)/g) ?? []).map((number) => Math.round(+number * 10) / 10).join(" ")
        .replaceAll(" -", "-").replace(/\b0\./g, ".")));
}

/** Leaves an unchanged file alone, so that its date does not set off another build. */
async function update(path: string, bytes: Uint8Array): Promise<void> {
  const old = await Deno.readFile(path).catch(() => null);
  if (old?.length === bytes.length && old.every((byte, i) => byte === bytes[i])) return;
  await Deno.writeFile(path, bytes);
}

const utf8 = (text: string) => new TextEncoder().encode(text);

/** The whole set is megabytes, so it stays on the server, which sends a game only its cards' icons. */
async function writeCardIcons(icons: Icons): Promise<void> {
  const json = new Blob([JSON.stringify(Object.fromEntries(icons))]);
  const zipped = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  await update(`${PACKAGE}/packs/icons.json.gz`, new Uint8Array(await zipped.arrayBuffer()));
}

/** The icons that a list names, as source text. */
async function listed(icons: Icons, list: string): Promise<string> {
  const chosen: Record<string, string> = {};
  const faults: string[] = [];
  (await Deno.readTextFile(`${WEB}/${list}`)).split("\n").forEach((line, index) => {
    const name = line.trim();
    if (!name || name.startsWith("#")) return;
    const body = icons.get(name);
    if (body) chosen[name] = body;
    else faults.push(`web/${list}:${index + 1}: there is no icon called "${name}"`);
  });
  if (faults.length) throw new Error(faults.join("\n"));
  return JSON.stringify(chosen, null, 2);
}

/** A folder with a list of its own gets a module that adds those icons, so that they travel with it. */
async function writePageIcons(icons: Icons): Promise<void> {
  const write = (folder: string, source: string) =>
    update(`${WEB}/${folder}/icons.gen.ts`, utf8(`// Made by build.ts from icons.txt.\n${source};\n`));
  await write("src", `export const ICONS: Record<string, string> = ${await listed(icons, "icons.txt")}`);
  for await (const { name } of Deno.readDir(`${WEB}/src`)) {
    const list = `src/${name}/icons.txt`;
    if (!await Deno.stat(`${WEB}/${list}`).catch(() => null)) continue;
    const more = await listed(icons, list);
    await write(`src/${name}`, `import { ICONS } from "../icons.gen.ts";\nObject.assign(ICONS, ${more})`);
  }
}

/** Copies the fonts with their licences, and returns the CSS that declares them. */
async function writeFonts(): Promise<string> {
  await Deno.mkdir(`${STATIC}/fonts`, { recursive: true });
  let css = "";
  for (const { family, id, faces } of FONTS) {
    const source = `${MODULES}/@fontsource/${id}`;
    await update(`${STATIC}/fonts/${id}-LICENSE.txt`, await Deno.readFile(`${source}/LICENSE`));
    for (const face of faces) {
      const [weight, style] = face.split("-");
      const declare = async (from: string, file: string, more = "") => {
        await update(`${STATIC}/fonts/${file}`, await Deno.readFile(`${MODULES}/@fontsource/${from}/files/${file}`));
        css += `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};${more}` +
          `font-display:swap;src:url(fonts/${file}) format("woff2")}\n`;
      };
      await declare(id, `${id}-latin-${face}.woff2`);
      for (const [alphabet, range] of Object.entries(OTHER_ALPHABETS)) {
        const file = `nunito-${alphabet}-${id === "nunito" ? face : "900-normal"}.woff2`;
        await declare("nunito", file, `unicode-range:${range};`);
      }
    }
  }
  return css;
}

/** Printed cards and reports use the same faces, in every alphabet that they have. */
async function writePrintFonts(): Promise<void> {
  const folder = `${PACKAGE}/lab/fonts`;
  await Deno.mkdir(folder, { recursive: true });
  for (const { id, faces } of FONTS) {
    const source = `${MODULES}/@fontsource/${id}`;
    await update(`${folder}/${id}-LICENSE.txt`, await Deno.readFile(`${source}/LICENSE`));
    for await (const { name } of Deno.readDir(`${source}/files`)) {
      if (!faces.some((face) => name.endsWith(`-${face}.woff`))) continue;
      await update(`${folder}/${name}`, await Deno.readFile(`${source}/files/${name}`));
    }
  }
}

interface Bundle {
  script: string;
  /** All of them, the parts' too, since their order matters. */
  styles: string;
  /** The scripts that `script` imports, now or on demand. Each name holds a hash of the contents. */
  parts: Map<string, string>;
}

/** Bundles a main.tsx and the CSS that it imports. If `split`, each `import()` is fetched on demand. */
async function bundle(entry: string, split = false): Promise<Bundle> {
  const out = await Deno.makeTempDir();
  try {
    const args = ["bundle", "--quiet", "--platform=browser", "--minify", `--outdir=${out}`, entry];
    if (split) args.push("--code-splitting");
    const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: WEB }).spawn().status;
    if (!success) throw new Error(`web/${entry} could not be bundled`);
    const scripts = new Map<string, string>();
    for await (const { name } of Deno.readDir(out)) {
      if (name.endsWith(".js")) scripts.set(name, await Deno.readTextFile(`${out}/${name}`));
    }
    const parts = linked(scripts);
    const script = parts.get("main.js")!.replace(IMPORTED, `$1"./${PARTS}/$2"`);
    parts.delete("main.js");
    return { script, parts, styles: await Deno.readTextFile(`${out}/main.css`) };
  } finally {
    await Deno.remove(out, { recursive: true });
  }
}

const IMPORTED = /\b(from|import)"\.\/([\w-]+\.js)"/g;
const ON_DEMAND = /\bimport\("\.\/([\w-]+\.js)"\)/g;

/** Hands each `import()` to `importPart` in parts/lazy.tsx, with the files that the page may still lack. */
function linked(scripts: Map<string, string>): Map<string, string> {
  function needs(name: string, found = new Set<string>()): Set<string> {
    if (found.has(name)) return found;
    found.add(name);
    for (const [, , other] of scripts.get(name)!.matchAll(IMPORTED)) needs(other, found);
    return found;
  }
  const files = (name: string) =>
    [...needs(name).difference(needs("main.js"))].map((file) => `/static/${PARTS}/${file}`);
  const link = (script: string) =>
    script.replace(ON_DEMAND, (_, name) => `importPart(${JSON.stringify(files(name))})`);
  return new Map([...scripts].map(([name, script]) => [name, link(script)]));
}

async function writeParts(parts: Map<string, string>): Promise<void> {
  const folder = `${STATIC}/${PARTS}`;
  await Deno.mkdir(folder, { recursive: true });
  for (const [name, script] of parts) await update(`${folder}/${name}`, utf8(script));
  for await (const { name } of Deno.readDir(folder)) {
    if (!parts.has(name)) await Deno.remove(`${folder}/${name}`);
  }
}

try {
  const icons = await readIcons();
  await writeCardIcons(icons);
  await writePageIcons(icons);
  const fonts = await writeFonts();
  await writePrintFonts();
  await update(`${STATIC}/quest.md`, await Deno.readFile(`${WEB}/../docs/quest.md`));
  const html = await Deno.readTextFile(`${WEB}/index.html`);
  const allParts = new Map<string, string>();
  for (const { entry, name, page, split } of PAGES) {
    const { script, styles, parts } = await bundle(entry, split);
    parts.forEach((part, name) => allParts.set(name, part));
    await update(`${STATIC}/${name}.css`, utf8(fonts + styles));
    await update(`${STATIC}/${name}.js`, utf8(script));
    await update(`${STATIC}/${page}`, utf8(html.replaceAll("/static/app.", `/static/${name}.`)));
  }
  await writeParts(allParts);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
