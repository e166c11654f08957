import { Component, type ReactNode } from 'react';
import { Failure } from '../parts/states.js';

/** Keeps the navigation usable when a view fails, as it does if its code was replaced by an upgrade. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
