import { Component, type ReactNode } from 'react';
import { Button } from './Button';

/** Keeps a crash inside one panel. React has no hook for this. */
export class Boundary extends Component<{ what: string; children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <div role="alert" className="card stack">
        <p>{this.props.what} could not be shown. Nothing of the voyage is lost.</p>
        <div className="row">
          <Button onClick={() => this.setState({ crashed: false })}>Try again</Button>
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      </div>
    );
  }
}
