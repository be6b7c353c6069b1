#!/bin/sh
# In place of Sympa's "queue", which reads only the system's config.
cd {{root}}/sympa/spool/msg && cat >".$$" && mv ".$$" "game@sympa.test.$(date +%s).$$"
