import { asWritten, t } from '../../platform/language';
import { onDemand } from '../../ui/onDemand';

const Marked = onDemand(t('The text'), () => import('./Marked'), {
  meanwhile: ({ text }) => text,
  failing: (_, { text }) => text,
});

export function hasMarks(text: string): boolean {
  return /[*_`\\]|~~|https?:\/\/|www\./i.test(text);
}

/** A player's text. The Markdown reader is fetched only when some text needs it, and the text shows plain till then. */
export function Prose({ text }: { text: string }) {
  return <bdi {...asWritten()}>{hasMarks(text) ? <Marked text={text} /> : text}</bdi>;
}
