// Builds the page into the Python package. Run it with `deno task build`; every install runs it too.

const WEB = import.meta.dirname!;
const PACKAGE = `${WEB}/../src/doorkick`;
const STATIC = `${PACKAGE}/server/static`;
const MODULES = `${WEB}/node_modules`;

const FONTS = [
  { family: "Lilita One", id: "lilita-one", faces: ["400-normal"] },
  { family: "Nunito", id: "nunito", faces: ["700-normal", "700-italic", "800-normal", "900-normal"] },
];

const PAGES = [
  { entry: "src/main.tsx", name: "app", page: "index.html" },
  { entry: "src/replay/main.tsx", name: "replay", page: "replay.html" },
];

type Icons = Map<string, string>;

/** Every icon's SVG body by name, each drawn on a 512 by 512 canvas. */
async function readIcons(): Promise<Icons> {
  const set: { icons: Record<string, { body: string }> } = JSON.parse(
    await Deno.readTextFile(`${MODULES}/@iconify-json/game-icons/icons.json`),
  );
  return new Map(Object.entries(set.icons).map(([name, icon]) => [name, icon.body]));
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

async function writePageIcons(icons: Icons): Promise<void> {
  const chosen: Record<string, string> = {};
  const faults: string[] = [];
  (await Deno.readTextFile(`${WEB}/icons.txt`)).split("\n").forEach((line, index) => {
    const name = line.trim();
    if (!name || name.startsWith("#")) return;
    const body = icons.get(name);
    if (body) chosen[name] = body;
    else faults.push(`web/icons.txt:${index + 1}: there is no icon called "${name}"`);
  });
  if (faults.length) throw new Error(faults.join("\n"));
  const source = "// Made by build.ts from icons.txt.\n" +
    `export const ICONS: Record<string, string> = ${JSON.stringify(chosen, null, 2)};\n`;
  await update(`${WEB}/src/icons.gen.ts`, utf8(source));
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
      const file = `${id}-latin-${face}.woff2`;
      await update(`${STATIC}/fonts/${file}`, await Deno.readFile(`${source}/files/${file}`));
      css += `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};` +
        `font-display:swap;src:url(fonts/${file}) format("woff2")}\n`;
    }
  }
  return css;
}

/** Bundles a main.tsx and the CSS that it imports. */
async function bundle(entry: string): Promise<{ script: string; styles: string }> {
  const out = await Deno.makeTempDir();
  try {
    const args = ["bundle", "--quiet", "--platform=browser", "--minify", `--outdir=${out}`, entry];
    const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: WEB }).spawn().status;
    if (!success) throw new Error(`web/${entry} could not be bundled`);
    return {
      script: await Deno.readTextFile(`${out}/main.js`),
      styles: await Deno.readTextFile(`${out}/main.css`),
    };
  } finally {
    await Deno.remove(out, { recursive: true });
  }
}

try {
  const icons = await readIcons();
  await writeCardIcons(icons);
  await writePageIcons(icons);
  const fonts = await writeFonts();
  await update(`${STATIC}/quest.md`, await Deno.readFile(`${WEB}/../docs/quest.md`));
  const html = await Deno.readTextFile(`${WEB}/index.html`);
  for (const { entry, name, page } of PAGES) {
    const { script, styles } = await bundle(entry);
    await update(`${STATIC}/${name}.css`, utf8(fonts + styles));
    await update(`${STATIC}/${name}.js`, utf8(script));
    await update(`${STATIC}/${page}`, utf8(html.replaceAll("/static/app.", `/static/${name}.`)));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
