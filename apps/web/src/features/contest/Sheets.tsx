import { contestOf, SYSTEM_IDS, type SystemId } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { useTableStore } from '../../session';
import { Fold } from '../../ui/fields';
import { SYSTEMS } from './systems';

function Part({ system, character }: { system: SystemId; character: string }) {
  // The system that has the stage is the one that a reader has come for.
  const [wanted] = useState(() => contestOf(useTableStore.getState().table)?.system === system);
  const [opened, setOpened] = useState(wanted);
  const { sheet, Sheet } = SYSTEMS[system];
  return (
    <Fold title={sheet} open={wanted} onOpen={() => setOpened(true)}>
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
