import { SYSTEM_IDS, type SystemId } from '@wine-dark-sea/rules/contest/records';
import { useState } from 'react';
import { Fold } from '../look/fields';
import { SYSTEMS } from './systems';

function Part({ system, character }: { system: SystemId; character: string }) {
  const [opened, setOpened] = useState(false);
  const { sheet, Sheet } = SYSTEMS[system];
  return (
    <Fold title={sheet} onOpen={() => setOpened(true)}>
      {opened && <Sheet character={character} />}
    </Fold>
  );
}

/** The parts of a character's sheet that belong to the other systems. */
export function SystemSheets({ character }: { character: string }) {
  return (
    <div>
      {SYSTEM_IDS.map((system) => (
        <Part key={system} system={system} character={character} />
      ))}
    </div>
  );
}
