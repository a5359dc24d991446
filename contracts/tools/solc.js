#!/usr/bin/env node
// Lets forge use the compiler from npm, which is a library and not a program.
import process from 'node:process';
import { text } from 'node:stream/consumers';
import solc from 'solc';

process.stdout.write(
  process.argv.includes('--version')
    ? `solc, the solidity compiler\nVersion: ${solc.version()}\n`
    : solc.compile(await text(process.stdin)),
);
