import { expect, test } from 'vitest';
import { readTyped } from '../../src/features/talk/typed-line';

const NAMES = ['East', 'Tom', 'Ann', 'Ann Marie', 'Mary Beth', 'Mary Jo', 'José', 'Dr. O’Neil', '太郎', 'Zoë', 'Zoe'];
const HEARERS = NAMES.map((name) => ({ id: name, name }));
const read = (typed: string) => readTyped(typed, HEARERS);

test.each([
  ['/roll 2d6', { dice: '2d6' }],
  [' /ROLL2d6 ', { dice: '2d6' }],
  ['/rolld20', { dice: 'd20' }],
  ['/r d%', { dice: 'd%' }],
  ['/roll', { dice: '' }],
  ['/ Roll. 2d6', { dice: '2d6' }],
  ['／ｒｏｌｌ　２ｄ６　嵐', { dice: '２ｄ６ 嵐' }],
  ['・ｒ　２ｄ６', { dice: '２ｄ６' }],
  ['・rope', { text: '・rope' }],
  ['we /roll later', { text: 'we /roll later' }],
  ['//roll is how', { text: '/roll is how' }],
  ['//w is how', { text: '/w is how' }],
  ['/\\/ waves', { text: '/\\/ waves' }],
])('typing “%s”', (typed, value) => expect(read(typed).value).toEqual(value));

test.each([
  ['/w East a secret', 'East', 'a secret'],
  ['/Whisper EAST: two\nlines', 'East', 'two\nlines'],
  ['/whisper to ann hush', 'Ann', 'hush'],
  ['/w e hush', 'East', 'hush'],
  ['/w @East hush', 'East', 'hush'],
  ['/ W. East. Hush', 'East', 'Hush'],
  ['/w ann marie hush', 'Ann Marie', 'hush'],
  ['/w Ann, Marie is lying', 'Ann', 'Marie is lying'],
  ['/w “Ann” Marie is lying', 'Ann', 'Marie is lying'],
  ['/w Mary B hush', 'Mary Beth', 'hush'],
  ['/w jose hush', 'José', 'hush'],
  ["/w dr o'neil hush", 'Dr. O’Neil', 'hush'],
  ['/w Dr. O’Neil hush', 'Dr. O’Neil', 'hush'],
  ['/w zoë hush', 'Zoë', 'hush'],
  ['/w Zoe tell Zoë nothing', 'Zoe', 'tell Zoë nothing'],
  ['／ｗ　太郎　こんにちは。', '太郎', 'こんにちは。'],
  ['・ｗ太郎、こんにちは', '太郎', 'こんにちは'],
  ['/w East //roll is how', 'East', '/roll is how'],
])('“%s” is whispered to %s', (typed, name, text) => {
  expect(read(typed).value).toEqual({ to: { id: name, name }, text });
});

test('a roll can be whispered', () => {
  expect(read('/w Tom /roll d20 to hide').value).toEqual({ to: { id: 'Tom', name: 'Tom' }, dice: 'd20 to hide' });
});

test.each([
  ['/w', 'Say who is to hear it, such as /w East hello.'],
  ['/w Tom', 'Write what Tom is to hear, after the name.'],
  ['/w an hush', '“an” fits Ann and Ann Marie. Write more of the name.'],
  ['/w Mary be careful', '“Mary” fits Mary Beth and Mary Jo. Write more of the name.'],
  ['/w West hush', 'No player here is called “West”. You can whisper to East, Tom,'],
  ['/w Tom /w East hush', 'A whisper has one hearer.'],
  ['/wEast hush', 'There is no “/wEast”'],
  ['/wisper, East hush', 'There is no “/wisper”'],
  ['／ｍｓｇ　East hush', 'There is no “/msg”'],
  ['/rol 2d6', 'There is no “/rol”'],
  ['/read this', 'There is no “/read”'],
])('“%s” is never said aloud by mistake', (typed, reason) => {
  expect(read(typed).refusal?.reason).toContain(reason);
});
