#!/usr/bin/python3
# In place of sendmail, so that Sympa's mail can reach only the stack.
import smtplib
import sys

sender = sys.argv[sys.argv.index("-f") + 1]
recipients = sys.argv[sys.argv.index("--") + 1 :]
with smtplib.SMTP("127.0.0.1", {{smtp}}) as server:
    server.sendmail(sender, recipients, b"\r\n".join(sys.stdin.buffer.read().splitlines()))
