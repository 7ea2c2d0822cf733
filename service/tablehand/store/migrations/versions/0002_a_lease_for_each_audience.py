"""A table may have a lease for each audience, and the narrations that stand are read from its log."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    held = op.get_bind().execute(sa.text("SELECT * FROM leases")).mappings().all()
    op.drop_table("leases")
    leases = op.create_table(
        "leases",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("standby", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_id", "id"),
    )
    op.bulk_insert(leases, [dict(lease) for lease in held])
    op.drop_column("tables", "recent")
