import '@fontsource/marcellus/400.css';
import '@fontsource/alegreya/400.css';
import '@fontsource/alegreya/400-italic.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/700.css';
import './look/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { ignoreComposingKeys } from './look/composing';
import { watchTyping } from './look/interruption';
import { tolerateTranslators } from './look/translators';

ignoreComposingKeys();
watchTyping();
tolerateTranslators();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
