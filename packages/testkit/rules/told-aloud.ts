import type { Status } from '@wine-dark-sea/rules/core';
import { tellerOf } from '@wine-dark-sea/rules/features';
import { FAILED, FULL, TIED } from './samples';
import { atSea, type Voyage } from './voyage';

function calls(game: Voyage, role: 'active' | 'resisting', source: string): Voyage {
  return game.on(game.live[role].seat, 'conflict.propose', { role, source, dice: 1 });
}

function helps(game: Voyage, role: 'active' | 'resisting', helper: string): Voyage {
  return game.on(game.character(helper).seat, 'conflict.help', { role, source: helper, text: '' });
}

function tie(game: Voyage): Voyage {
  game.conflict(TIED);
  return game.by(tellerOf(game.reveal), 'conflict.press-on', {
    conflict: game.live.id,
    roll: game.reveal.roll,
    text: '',
    ready: false,
  });
}

function land(game: Voyage, island: string, figure: string, status: Status): Voyage {
  return game
    .landfall(island)
    .naming(figure.replace('The ', ''))
    .by(game.gm, 'figure.add', { sheet: { name: figure, status, epithets: [] } });
}

/** Three islands as a group on a call leaves them: names, goals and dice, and not one passage. */
export function toldAloud(): Voyage {
  const game = land(atSea(), 'Aeaea', 'Cyclops', 'hero');
  game.declare('odysseus', 'Cyclops', { id: 'flock', goal: 'Steal the flock' });
  helps(calls(game, 'active', 'wily'), 'active', 'Elpenor');
  tie(tie(game)).conflict(FULL).narrate();
  game
    .declare('Cyclops', 'Polites', { id: 'supper', goal: 'I want him for supper!' })
    .conflict({ active: '6 2 4', resisting: '– 5 –' })
    .narrate('', 'a broken arm');
  game.reckon().pledge('East', 'odysseus', 'mortality', -1).settle();

  land(game, 'The Isle of Looms', 'The Weavers', 'hero');
  game.declare('Weavers', 'odysseus', { id: 'winter', goal: 'to keep him for the winter' });
  calls(game, 'resisting', 'glory').conflict(FAILED).narrate();
  game
    .declare('Perimedes', 'Weavers', { id: 'sail', goal: 'Bargain for a new sail' })
    .conflict({ active: '6 5 1', resisting: '2 2 6' })
    .narrate()
    .twist('wanderlust');
  game.reckon().pledge('North', 'odysseus', 'wanderlust', 1).settle();

  land(game, 'Last Harbour', 'Athena', 'divine');
  game
    .declare('Athena', 'odysseus', { id: 'rest', goal: 'Persuade Odysseus to put down the oar' })
    .conflict(FULL)
    .narrate();
  return game.correct('odysseus', 'wanderlust', 0);
}
