import { GRAMMARS } from '@wine-dark-sea/rules/lib';
import { HAS_SERVER } from '../platform/app';
import { LANGUAGE } from '../platform/language';
import { fitAboveKeyboard } from '../platform/phone';
import { routeOf } from '../platform/routes';
import { isLocal } from '../platform/saved-seats';
import { allowSound } from '../platform/sound';
import { followTheme } from '../platform/theme';
import { keepLinkedPassword } from '../session/password';
import { openSocketAhead } from '../session/socket';
import { watchGoldKey } from '../ui/Button';
import { watchBack } from '../ui/back';
import { fetchFonts } from '../ui/fonts';
import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ignoreComposingKeys } from '../ui/ime';
import { tolerateTranslators } from '../ui/translators';
import { watchTyping } from '../ui/typing';
import { App, pages } from './App';

export function start(): void {
  void pages.fetch();
  fetchFonts();
  const route = routeOf(location.hash);
  if (HAS_SERVER && 'table' in route && route.page !== 'book' && !isLocal(route.table)) openSocketAhead();
  document.documentElement.lang = LANGUAGE;
  document.documentElement.dir = GRAMMARS.of(LANGUAGE).direction;
  keepLinkedPassword();
  addEventListener('hashchange', keepLinkedPassword);
  followTheme();
  ignoreComposingKeys();
  watchTyping();
  watchBack();
  watchGoldKey();
  allowSound();
  fitAboveKeyboard();
  tolerateTranslators();

  const root = document.getElementById('root');
  if (root) {
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  }
}
