# Put your token in .env, and run: docker compose up -d --build
# docs/hosts/install.md has the rest.
services:
  quartobot:
    build: .
    image: quartobot
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    # A path outside /data is then refused, and not lost with the container.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # It rotates the log.

volumes:
  data:
    # Without a fixed name, renaming this folder would start an empty club.
    name: quartobot
