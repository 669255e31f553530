import type { Inhabitant, Plan, Table, Trial } from '@wine-dark-sea/rules/core';
import { filledIn } from '../../widgets/crew/Epithet';

const isWritten = (text: string) => text.trim() !== '';

/** An epithet whose words have been rubbed out is no epithet. */
function tidySheet<Sheet extends Pick<Inhabitant, 'epithets'>>(table: Table, sheet: Sheet): Sheet {
  const epithets = sheet.epithets.filter(({ words }) => isWritten(words)).map((epithet) => filledIn(table, epithet));
  return { ...sheet, epithets };
}

function tidyTrial<T extends Trial>(trial: T): T {
  return trial.act?.says ? { ...trial, act: { ...trial.act, says: trial.act.says.filter(isWritten) } } : trial;
}

/** A draft, less the lines that were left blank in it. */
export function tidied(table: Table, plan: Plan): Plan {
  const { inhabitants, danger, temptation, moment, follows, ties } = plan;
  return {
    ...plan,
    inhabitants: inhabitants.map((sheet) => tidySheet(table, sheet)),
    danger: tidyTrial(danger),
    temptation: tidyTrial(temptation),
    ...(moment && { moment: tidyTrial(moment) }),
    ...(follows && { follows: { ...tidyTrial(follows), figure: tidySheet(table, follows.figure) } }),
    ...(ties && { ties: ties.filter(isWritten) }),
  };
}
