import { parseArgs } from 'node:util';
import { withServer } from './child';
import { FLOOR } from './floor';
import { leave, median, saturate, seatTables, TABLES } from './load';
import { OURS } from './ours';

const { values } = parseArgs({
  options: { only: { type: 'string' }, node: { type: 'string', multiple: true }, seconds: { type: 'string' } },
});
for (const contender of [OURS, FLOOR].filter(({ name }) => (values.only ?? name) === name)) {
  await withServer(contender, { node: values.node }, async (child) => {
    const parties = await seatTables(contender, child, TABLES);
    await saturate(child, parties, 3);
    const { latencies, ...phase } = await saturate(child, parties, Number(values.seconds ?? 8));
    console.log(contender.name, { ...phase, p50: median(latencies) });
    leave(parties);
  });
}
