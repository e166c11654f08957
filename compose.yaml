# A server and two workers on PostgreSQL. Put FORMLEX_ADMIN_KEY and POSTGRES_PASSWORD in .env first.
name: formlex

x-formlex: &formlex
  build: .
  restart: unless-stopped
  stop_grace_period: 40s
  shm_size: 1gb
  # Chromium's sandbox needs user namespaces, which Docker's default seccomp profile refuses to a container's user.
  security_opt: [seccomp=unconfined, no-new-privileges=true]
  depends_on:
    database:
      condition: service_healthy
  environment:
    DATABASE_URL: postgresql://formlex:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@database:5432/formlex
    FORMLEX_ADMIN_KEY: ${FORMLEX_ADMIN_KEY:?Set it in .env, to a long random text}
    FORMLEX_ALLOW_HOSTS: ${FORMLEX_ALLOW_HOSTS:-}
    FORMLEX_ALLOW_ORIGINS: ${FORMLEX_ALLOW_ORIGINS:-}
    FORMLEX_PROXY: ${FORMLEX_PROXY:-}

services:
  server:
    <<: *formlex
    ports: ['127.0.0.1:4000:4000']

  worker:
    <<: *formlex
    command: [worker]
    deploy:
      replicas: 2

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: formlex
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=formlex]
      interval: 5s
      retries: 20

volumes:
  database:
