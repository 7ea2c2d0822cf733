"""Each idempotent answer has a time, so that old ones can be pruned. Those already stored get their table's last."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("answers", sa.Column("at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE answers SET at = (SELECT played_at FROM tables WHERE tables.id = answers.table_id)")
    op.create_index("answers_by_age", "answers", ["table_id", "seat", "at", "key"])
