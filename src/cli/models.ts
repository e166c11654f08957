import type { Command } from 'commander';
import { defineAliasCommands } from './models/alias-commands.js';
import { defineFileCommands } from './models/file-commands.js';
import { defineJobCommands } from './models/job-commands.js';
import { defineVersionCommands } from './models/version-commands.js';

export function define(command: Command): void {
  command.description(
    "Manages a running server's model versions. A <version> is a number, such as 3 or v3, or an alias, such as production.",
  );
  defineVersionCommands(command);
  defineJobCommands(command);
  defineAliasCommands(command);
  defineFileCommands(command);
}
