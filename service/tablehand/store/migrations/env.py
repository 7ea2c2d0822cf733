"""Runs migrations inside the write transaction that `Database` opened, so that two processes cannot both migrate."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
