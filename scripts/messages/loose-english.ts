import ts from 'typescript';
import { calleeOf, nodesOf, placeOf } from './sources';

/** A capitalised word, two words together, or a word beside a template's slot. */
const PROSE =
  /(?:^|\s)[A-Z][a-z]+\b(?![-(A-Z])|(?:^|\s)[a-z’]{2,},? [a-z’]+(?:[ .,]|$)|\0,? [a-z]{2,}(?:[ .,]|$)|(?:^|\s)[a-z]{2,} \0/;

/** The game has one name in every language. */
const TITLE = 'the wine dark sea';

/** Any letter at all in one of these is read out or shown. */
const SHOWN = /^(?:aria-(?:label|description|valuetext|roledescription)|title|placeholder|alt|label|example)$/;

/** Attributes and properties whose strings are for the browser. */
const FOR_BROWSERS =
  /^(?:topic|className|d|viewBox|transform|rel|style|key|code|font|fontFamily|preserveAspectRatio|aria-keyshortcuts|rootMargin|gridTemplate\w*|easing)$/;

/** These take their own English, or strings that no player reads. */
const CALLS =
  /^(?:t|rich|msg|\w*Error|querySelector(?:All)?|closest|matches|matchMedia|setRequestHeader|includes|startsWith|lookUp|seeded|crags|load)$/;

/** A comment that begins so, before a statement or a property, says why its strings need no translation. */
const EXCUSE = /\bNot for translation: /;

function isExcused(node: ts.Node): boolean {
  return Boolean(
    ts.findAncestor(
      node,
      (at) => !ts.isSourceFile(at) && EXCUSE.test(at.getFullText().slice(0, at.getLeadingTriviaWidth())),
    ),
  );
}

/** What takes the string's value, past any brackets, conditions and templates. */
function takerOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const passes =
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isJsxExpression(parent) && ts.isJsxAttribute(parent.parent)) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && /^(?:\+|&&|\|\||\?\?)$/.test(parent.operatorToken.getText()));
  return passes ? takerOf(parent) : parent;
}

function wordsOf(node: ts.Node): string | undefined {
  if (ts.isTemplateExpression(node))
    return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join('\0');
  return ts.isStringLiteralLike(node) || ts.isJsxText(node) ? node.text : undefined;
}

function isLoose(node: ts.Node, words: string): boolean {
  const taker = takerOf(node);
  const name = ts.isJsxAttribute(taker) || ts.isPropertyAssignment(taker) ? taker.name.getText() : '';
  const isShown = ts.isJsxText(node) || ts.isJsxExpression(taker) || (ts.isJsxAttribute(taker) && SHOWN.test(name));
  const isSaid = ts.isCallExpression(taker) && /^(?:say|showToast|withLabel)$/.test(calleeOf(taker));
  if (isShown || isSaid) return /\p{L}{2}/u.test(words) && !URL.canParse(words);
  if (ts.isCallExpression(taker) || ts.isNewExpression(taker)) return !CALLS.test(calleeOf(taker)) && PROSE.test(words);
  const isCompared = ts.isBinaryExpression(taker) && /^(?:[=!]==|in)$/.test(taker.operatorToken.getText());
  const isCode = isCompared || ts.isCaseClause(taker) || ts.isLiteralTypeNode(taker) || FOR_BROWSERS.test(name);
  return !isCode && PROSE.test(words);
}

/** Words that are written straight into a screen, and so would reach every reader in English. */
export function looseEnglishIn(source: ts.SourceFile): string[] {
  return nodesOf(source).flatMap((node) => {
    const words = wordsOf(node);
    const isFault = words && words.trim().toLowerCase() !== TITLE && isLoose(node, words) && !isExcused(node);
    return isFault ? `${placeOf(node)}: ${words.replaceAll('\0', '…').trim()}` : [];
  });
}
