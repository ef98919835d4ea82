import { HISTORY_STATUSES } from '../core/observe/record.ts'

export const TABLE_ROWS = 50

export const HELP = `Usage: dsh-jobs-xstate <command> [options]

list                The live jobs of every running harness
  --json            print an array of records

logs <id>           A job's output. The agent still gets all of it.
  -f, --follow      go on printing until the job ends
  -n, --tail <n>    only the last n lines
  --grep <pattern>  only the lines that match

stop <id>           Stops a live job, or what an ended one left running

inspect             Prints the link to the inspector's page

history             The jobs of this and earlier runs, the newest first
  --failed          only those that failed, crashed or had a non-zero exit
  --grep <pattern>  only those with a match in the label, title, folder,
                    detail, reason, owner, id or run
  --status <list>   any of ${HISTORY_STATUSES.join(', ')}
  --owner <id>      only this Session's
  --since <age>     only those that started or ended within 90s, 1h30m, 7d…
  --limit <n>       at most this many, or off (default: ${TABLE_ROWS}, all with --json)
  --json            print an array of records

An id means the newest job with that id. A pattern is a regular expression,
and ignores case unless it has a capital letter.

  --run <run>       only this run of a harness; the start of its id will do
  --file <path>     the history (default: $DSH_HOME/jobs-xstate/history.sqlite,
                    where DSH_HOME defaults to ~/.dsh)
  -v, --version     print the installed version
  -h, --help        print this`
