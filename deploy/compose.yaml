# One game. For another, run the same commands with --project-name.
#   docker compose run --rm bot init
#   docker compose run --rm bot check --probe
#   docker compose up --detach
name: nomicbot

services:
  bot:
    build: ..
    init: true
    restart: unless-stopped
    environment:
      # From the shell, or from a .env file beside this one.
      - MAIL_PASSWORD
      - OAUTH2_SECRET
      - DRAFTER_KEY
    volumes:
      - game:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local
    # For the website, also put web: { host: 0.0.0.0 } in the config.
    # ports:
    #   - 127.0.0.1:8080:8080

volumes:
  game:
