// Every screen and dialog, and the sizes that they must fit.
import fs from "node:fs";

import { photoOf } from "./photos.js";
import { practice } from "./practice.js";

/** The room that a browser leaves, and not the device's screen. */
export const SIZES = [[320, 568], [360, 640], [390, 664], [740, 340], [768, 950], [1280, 720], [1920, 1000]];

/** Games, reviews and lessons: on a phone these have at most eight controls in view. */
export const FEW_CONTROLS = [
  "first", "playing", "hint", "won", "lost", "series", "clocks", "names", "power", "big", "watch", "link", "seat", "online", "review", "plan", "child", "wordless", "lesson", "line", "wrong",
  "photo", "real",
];

const LONG = encodeURIComponent("Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Smythe");
// Its relay is on loopback, where none listens.
const INVITATION = new URL(fs.readFileSync(new URL("../data/v1/invitations.txt", import.meta.url), "utf8").split("\n")[0]).hash;
const BACKUP = fs.readFileSync(new URL("../data/v1/exported.txt", import.meta.url), "utf8");
const STUDY = `#study=1&pos=4453622&lines=3-6677,4-3,1-35&notes=0-The%20centre%20first.,8-Too%20slow&title=${LONG}`;
const showing = (player, text) => player.page.getByText(text).first().waitFor();
const after = (link, ...buttons) => async (player) => (await player.open(link)).press(...buttons);

async function withHistory(player) {
  await player.open("#pos=4");
  await player.store(practice({ games: 40, attempts: 100, days: 30 }));
  return player;
}

export const SCREENS = {
  first: after("#seats=human,rung1"),
  playing: after("#pos=44352231&seats=human,medium"),
  hint: async (player) => {
    await after("#pos=445&seats=hard,human&names=,Alexandra&clock=10+5", "Hint")(player);
    await showing(player, "double threat");
  },
  won: after("#pos=4455673&seats=human,medium"),
  lost: after("#pos=14142474&seats=human,rung5"),
  series: async (player) => {
    await after("#pos=4455&seats=human,rung1", "Resign", "Really resign?", "Rematch")(player);
    await showing(player, "Your turn");
    await player.press("Hint", "Resign", "Really resign?");
    await showing(player, "Against Pip");
  },
  clocks: after("#size=9x6&players=4&pos=55463728&names=Alexandra,Bo,Maximilian,نور&clock=10+5"),
  names: after(`#size=9x6&players=4&pos=55463728&names=${LONG},${LONG},${LONG},${LONG}&timer=120`),
  power: async (player) => {
    await after("#v=power&discs=all&pos=445", "anvil", "Hint")(player);
    await showing(player, "Safe:");
  },
  pop10: after("#v=pop10&pos=123456712345671234567123456712345671234567"),
  big: after("#v=lines&size=99x99&pos=50-50-51-49-52-51-53-48", "Zoom in", "Zoom in"),
  zoomed: after("#size=40x30&pos=20-21-20-21-20-21-20", "Zoom in"),
  watch: after("#seats=easy,hard&pos=4453", "Pause"),
  analysis: async (player) => {
    await player.open("#pos=3227336232&view=analysis");
    await showing(player, "threat after threat");
  },
  review: async (player) => {
    await after("#pos=44443555533343543151177717771166&seats=human,hard", "Review")(player);
    await player.page.locator("#accuracy:not(:empty)").waitFor({ state: "attached" });
  },
  graph: async (player) => {
    await SCREENS.review(player);
    await player.page.setViewportSize({ width: 390, height: 664 });
    await player.press("Next", "More");
  },
  child: async (player) => {
    await after("#pos=1415111316&seats=human,rung1", "Review")(player);
    await showing(player, "Look here");
  },
  plan: async (player) => {
    await after("#pos=541&seats=human,hard", "Review", "Show why")(player);
    await showing(player, "beats every defence");
  },
  editor: after("#pos=445362", "Set up a position"),
  copy: after("#seats=human,rung1", "Help in a real game"),
  photo: async (player) => {
    await SCREENS.copy(player);
    await player.choosePicture(await photoOf(player.page, ["0002100", "0211200"], { colours: ["#e86a18", "#208c48"] }));
    await showing(player, "Who is to move?");
  },
  corners: async (player) => {
    await SCREENS.copy(player);
    await player.choosePicture(await photoOf(player.page, []));
    await showing(player, "No board was found");
    await player.press("Mark the corners");
  },
  real: async (player) => {
    await SCREENS.photo(player);
    await player.press("Green");
    await player.page.locator("#advice").getByText("Column").waitFor();
  },
  puzzle: async (player) => {
    await player.open("#puzzle=3");
    await showing(player, "Puzzle 3");
  },
  wrong: async (player) => {
    await SCREENS.puzzle(player);
    await player.play("1");
    await player.button("Try again").waitFor();
  },
  wordless: async (player) => {
    await (await player.open()).visit("Hop", "Double threats");
    await showing(player, "two ways");
  },
  lesson: async (player) => {
    await (await player.open()).visit("Ember", "Odd and even rows");
    await showing(player, "1 of 5");
  },
  link: async (player) => (await player.open(`#pos=445&id=abc&names=${LONG},Bo`)).play("3"),
  new: after("#pos=4", "New game"),
  options: async (player) => (await player.open("#pos=4")).openOptions(),
  saves: async (player) => {
    await (await player.open("#pos=1212121")).open(`#pos=445362&names=${LONG},Bo`);
    await player.press("Saved games");
  },
  import: async (player) => {
    await SCREENS.saves(player);
    await player.dialog.getByText("Advanced").first().click();
    const buffer = Buffer.from(`${BACKUP}\nprofile=settings&version=1&name=${LONG}&relays=relay.example.org&ok=1`);
    await player.button("Import").setInputFiles({ name: "fourfall-games.txt", mimeType: "text/plain", buffer });
    await showing(player, "Import all of it");
  },
  share: after("#pos=4453", "Share"),
  diagram: async (player) => {
    await after("#pos=4453622", "Share")(player);
    await player.dialog.getByText("Diagram, and code").click();
    await player.page.getByLabel("Caption").fill("Yellow has only one move that holds. Which is it?");
  },
  puzzles: async (player) => {
    await (await withHistory(player)).press("Puzzles");
    await showing(player, "Try again what you missed");
  },
  map: async (player) => {
    await (await withHistory(player)).press("Learn");
    await showing(player, "hats");
  },
  chapter: async (player) => (await player.open("#pos=4")).visit("Quad"),
  hats: async (player) => {
    await SCREENS.map(player);
    await player.dialog.getByRole("button", { name: /hats/ }).click();
    await player.choose("Dragon");
  },
  progress: async (player) => (await withHistory(player)).learn("Progress"),
  openings: async (player) => {
    await (await player.open("#pos=4")).learn("Openings");
    await showing(player, "The winning lines");
  },
  explorer: async (player) => {
    await (await withHistory(player)).learn("Openings");
    await player.page.getByRole("button", { name: /^Explore/ }).click();
    await player.page.locator("#branches").getByText("4", { exact: true }).first().waitFor();
  },
  line: async (player) => {
    await (await player.open("#pos=4")).learn("Openings");
    await player.page.getByRole("button", { name: /^The winning lines/ }).click();
    while (!(await player.page.locator("#exercise-task").textContent()).includes("in this order")) {
      await player.page.locator("#advice").getByText("Column").waitFor();
      await player.play(/\d/.exec(await player.page.locator("#advice").textContent())[0]);
      await showing(player, "Yellow played");
    }
  },
  study: async (player) => {
    await after(STUDY, "Analysis")(player);
    await player.page.locator("#accuracy:not(:empty)").waitFor({ state: "attached" });
  },
  studies: async (player) => (await player.open(STUDY)).learn("Studies"),
  drawer: async (player) => {
    await player.page.setViewportSize({ width: 390, height: 664 });
    await after("#pos=44352231&seats=human,hard", "More")(player);
  },
  menu: async (player) => {
    await player.page.setViewportSize({ width: 390, height: 664 });
    await after("#pos=4", "Menu")(player);
  },
  rules: after("#v=power", "Rules"),
  settings: async (player) => (await player.open("#pos=4")).openAdvancedSettings(),
  paste: async (player) => {
    await (await player.open("#pos=4")).paste("3 3 4 2 2 5");
    await showing(player, "Read as");
  },
  invite: async (player) => {
    await after("#pos=4", "New game")(player);
    await player.dialog.getByRole("button", { name: "A friend online" }).click();
    await showing(player, "No relay answers");
  },
  join: async (player) => {
    await player.open(INVITATION);
    await showing(player, "invites you");
  },
  online: async (player) => {
    await after(INVITATION, "Join")(player);
    await showing(player, "Your turn");
    await player.play("4");
    await player.page.locator("#online-trouble").getByText("No relay answers").waitFor();
  },
  moving: async (player) => {
    await after(INVITATION, "Join")(player);
    await showing(player, "Your turn");
    await player.press("Continue on another device");
  },
  seat: after(`#size=8x6&players=3&pos=4&id=abc&timer=30&names=${LONG},Bo`),
};
