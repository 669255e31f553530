// The build lists the second wave of scripts in the page. Asked for only now, they follow the first without slowing it.
// This is a module of its own, so that it runs before the slow ones that `start.ts` imports.
const next = document.querySelector<HTMLTemplateElement>('template#next');
if (next) document.head.append(next.content);
