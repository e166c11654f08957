import type { ReactNode } from 'react';
import icon from '../icon.svg';
import classes from './shell.module.css';

export function Logo(): ReactNode {
  return (
    <span className={classes.logo}>
      <img src={icon} alt="" width={26} height={26} />
      formlex
    </span>
  );
}
