import { readPart } from '@wine-dark-sea/content/read';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test, vi } from 'vitest';
import { checkTraits } from '../../src/features/options/options.queries';
import { SYLLABLES } from '../../src/features/options/syllable-rules';
import { countSyllables } from '../../src/features/options/syllables';
import { addLanguage } from '../../src/lib';

/** A dot or a space parts two syllables, and `_` is a space within one. The divisions are model-labelled. */
const DIVIDED = {
  fr: `ru.sé, sage, di.vin, aux mil.le ruses, aux mil.le tours, l’in.gé.ni.eux, fils de La.ërte, roi d’I.thaque,
    aux pieds lé.gers, aux doigts de rose, aux yeux pers, aux bras blancs, pre.neur de villes, au cœur de li.on,
    l’en.du.rant, ai.mé des dieux, é.gal aux dieux, glo.ri.eux, pa.ti.ent, au cas.que_é.tin.ce.lant, domp.teur de che.vaux,
    as.sem.bleur de nu.ées, à la voix d’ai.rain, aux bel.les boucles, pas.teur des peuples, meur.tri.er, cru.el,
    fa.vo.ri d’A.thé.na, ha.ï de Po.sé.i.don, né de l’O.cé.an, l’a.ède, cher à Zeus, é.poux de Pé.né.lope,
    pè.re de Té.lé.maque, hô.te d’Al.ci.no.os, a.mi de Nau.si.ca.a, fils de Pé.lée, l’A.ché.en, le Tro.yen,
    ro.yal, au no.ble_hé.ri.tage, à la lan.ce hau.taine, le fi.dè.le hé.ros, l’hom.me_à la rame, vieux loup de mer,
    à la lan.gue de miel, ven.geur, as.soif.fé de ven.geance, guer.rière, sans pi.tié, vi.o.lent, tu.eur de monstres,
    aux joues creuses, à l’é.pée d’ar.gent, loin du pa.ys, gar.dien du feu, l’O.lym.pi.en, por.te_é.gide,
    aux yeux qui brillent, fruit de la nuit`,
  es: `as.tu.to, sa.gaz, fiel, di.vi.no, fe.cun.do_en ar.di.des, de mu.chos sen.de.ros, hi.jo de La.er.tes, rey de_Í.ta.ca,
    el de los pies li.ge.ros, de ro.sá.ce.os de.dos, de_o.jos de le.chu.za, de blan.cos bra.zos, des.truc.tor de ciu.da.des,
    co.ra.zón de le.ón, pa.cien.te, in.ge.nio.so, hé.ro.e, hé.ro.e_in.vic.to, se.me.jan.te_a los dio.ses, ca.ro_a Zeus,
    do.ma.dor de ca.ba.llos, pas.tor de pue.blos, de tre.mo.lan.te cas.co, que_a.mon.to.na las nu.bes, de voz de bron.ce,
    de_her.mo.sas tren.zas, de hie.rro, due.ño del hue.so, fuer.te y_as.tu.to, sa.bio_y pru.den.te, sa.gaz y va.lien.te,
    rey as.tu.to, muy su.fri.do, som.brí.o, de fi.no_o.í.do, le.jos del pa.ís, a.e.do, a.que.o, gue.rre.ro, sin ver.güen.za,
    a.ma.do de_A.te.ne.a, o.dia.do por Po.sei.dón, es.po.so de Pe.né.lo.pe, pa.dre de Te.lé.ma.co, hués.ped de_Al.cí.no.o,
    a.mi.go de Nau.sí.ca.a, hi.jo del O.cé.a.no, cruel, crü.el, rui.do.so, des.trui.do, bú.ho, a.ho.ga.do, prohi.bi.do,
    o.jos de buey, náu.fra.go, ca.í.do, el que guí.a, au.daz, de_á.ni.mo_al.ti.vo`,
};

describe.each(Object.entries(DIVIDED))('in %s', (language, list) => {
  const epithets = list.split(/,\s+/).map((divided) => ({
    words: divided.replaceAll('.', '').replaceAll('_', ' '),
    count: divided.split(/[. ]/).length,
  }));

  test('there are 60 epithets', () => {
    expect(new Set(epithets.map(({ words }) => words)).size).toBe(60);
  });

  test.each(epithets)('“$words” has $count', ({ words, count }) => {
    expect(countSyllables(words, language)).toBe(count);
    expect(countSyllables(words.toUpperCase().normalize('NFD'), language)).toBe(count);
  });

  test('no letters are no syllables, and a word in another script is one', () => {
    expect(['', ' — ', '賢い'].map((words) => countSyllables(words, language))).toEqual([0, 0, 1]);
  });
});

const WILY = {
  words: 'aux mille ruses',
  place: 'after' as const,
  traits: [true, false].map((advantage) => ({ text: 'rusé', advantage })),
};

test('a table measures an epithet in its own language', () => {
  const { table, voyage } = inPort().choose('metrical-epithets');
  const inFrench = { ...table, voyage: new Map([['voyage', { ...voyage, language: 'fr' }]]) };
  const short = { ...WILY, words: 'aux doigts roses' };

  expect(checkTraits(inFrench, [short])).toBeNull();
  expect(checkTraits(table, [short])).not.toBeNull();
  expect(checkTraits(inFrench, [WILY])).not.toBeNull();
});

test('a program without the counter takes the traits’ word for the length, until it is given one', async () => {
  vi.resetModules();
  const { metreOf, provideCounter } = await import('../../src/features/options/metre');

  expect(metreOf(WILY, 'fr').length).toBe('short');
  expect(metreOf({ ...WILY, syllables: 7 }, 'fr').length).toBe('long');
  provideCounter(countSyllables);
  expect(metreOf(WILY, 'fr').length).toBe('medium');
});

test('rules with a broken pattern are refused', () => {
  addLanguage('it', { syllables: { ...readPart('es', 'syllables'), syllable: '[aeiou' } });
  expect(() => SYLLABLES.of('it')).toThrow();
  addLanguage('it', {});
});
