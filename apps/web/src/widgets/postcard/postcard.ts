import { ENDINGS, type EntryOf, legacyOf, type Role, SLOTS, winnerOf } from '@wine-dark-sea/rules/core';
import { inQuotes, say, t } from '../../platform/language';
import { answersOf, creditsOf, headlineOf, meaningOf, SLOT_NAMES } from '../../text/conflict';
import { bytesOf, canvasOf, GLAZES, loadFonts, meander, type Pen, write } from './canvas';

export type Pictured = EntryOf<'roll'> | EntryOf<'ending'>;

const [WIDTH, HEIGHT] = [1200, 900];
const COLUMN = { x: WIDTH / 2, width: WIDTH - 140 };
const DIE = 104;

/** Where each face has its pips, among nine places counted from the top left. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const SIDES: { role: Role; y: number; colour: string }[] = [
  { role: 'active', y: 340, colour: GLAZES.bone },
  { role: 'resisting', y: 470, colour: GLAZES.clay },
];

type Die = { x: number; y: number; face: number | null; colour: string; wins: boolean };

function drawDie(pen: Pen, { x, y, face, colour, wins }: Die): void {
  const outline = (size: number) => {
    pen.beginPath();
    pen.roundRect(x - size / 2, y - size / 2, size, size, size / 5.5);
  };
  if (wins) {
    outline(DIE + 18);
    Object.assign(pen, { strokeStyle: GLAZES.gold, lineWidth: 5 }).stroke();
  }
  outline(DIE);
  Object.assign(pen, { strokeStyle: GLAZES.muted, lineWidth: 1, fillStyle: colour });
  if (face) pen.fill();
  else pen.stroke();
  pen.fillStyle = GLAZES.ground;
  for (const place of PIPS[face ?? 0] ?? []) {
    pen.beginPath();
    pen.arc(x + ((place % 3) - 1) * 27, y + (Math.floor(place / 3) - 1) * 27, 9.5, 0, 2 * Math.PI);
    pen.fill();
  }
}

function drawRoll(pen: Pen, roll: EntryOf<'roll'>): void {
  write(pen, inQuotes(roll.goal), { ...COLUMN, y: 148, height: 140, size: 56, face: 'italic', colour: GLAZES.bone });
  const answers = answersOf(roll);
  for (const { role, y, colour } of SIDES)
    write(pen, roll[role].name, { x: 240, y, width: 340, height: 116, size: 46, face: 'heading', colour });
  for (const [index, slot] of SLOTS.entries()) {
    const column = { x: 540 + index * 230, width: 216 };
    const winner = winnerOf(slot, roll.active.placement, roll.resisting.placement);
    write(pen, SLOT_NAMES[slot], { ...column, y: 254, height: 40, size: 28, face: 'heading', colour: GLAZES.muted });
    for (const { role, y, colour } of SIDES)
      drawDie(pen, { x: column.x, y, colour, face: roll[role].placement[slot], wins: winner === role });
    write(pen, answers[slot], { ...column, y: 564, height: 56, size: 28, face: 'italic', colour: GLAZES.muted });
  }
  write(pen, headlineOf(roll), { ...COLUMN, y: 650, height: 104, size: 68, face: 'heading', colour: GLAZES.gold });
  const meaning = `${meaningOf(roll)} ${creditsOf(roll.credits)}`;
  write(pen, meaning, { ...COLUMN, y: 742, height: 84, size: 32, face: 'story', colour: GLAZES.bone });
}

function drawEnding(pen: Pen, { fate, where, text, motivations = [] }: EntryOf<'ending'>): void {
  const { title, line } = ENDINGS[fate];
  const top = motivations.length ? 140 : 250;
  write(pen, t('The end · {where}', { where }), {
    ...COLUMN,
    y: top,
    height: 60,
    size: 38,
    face: 'heading',
    colour: GLAZES.clay,
  });
  write(pen, say(title), { ...COLUMN, y: top + 105, height: 140, size: 112, face: 'heading', colour: GLAZES[fate] });
  write(pen, say(text || line), {
    ...COLUMN,
    y: top + 295,
    height: 240,
    size: 48,
    face: 'italic',
    colour: GLAZES.bone,
  });
  const height = Math.min(70, 210 / motivations.length);
  for (const [index, motivation] of motivations.entries()) {
    const y = 680 + (index - (motivations.length - 1) / 2) * height;
    const colour = motivation.standing === 'fulfilled' ? GLAZES.gold : GLAZES.muted;
    write(pen, say(legacyOf(motivation)), { ...COLUMN, y, height, size: 34, face: 'story', colour });
  }
}

/** A reveal or the ending as a PNG. It is drawn from the entry alone, which everyone at the table may read. */
export async function postcardOf(entry: Pictured): Promise<Blob> {
  await loadFonts(JSON.stringify(entry));
  const pen = canvasOf(WIDTH, HEIGHT);
  pen.fillStyle = GLAZES.card;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  meander(pen, 20, 40);
  meander(pen, HEIGHT - 60, 40);
  if (entry.kind === 'roll') drawRoll(pen, entry);
  else drawEnding(pen, entry);
  write(pen, 'THE WINE DARK SEA', { ...COLUMN, y: 812, height: 30, size: 22, face: 'heading', colour: GLAZES.clay });
  return bytesOf(pen.canvas);
}
