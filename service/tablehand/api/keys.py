"""Play keys: the owner's way to let another front-end start tables of its own."""

from fastapi import APIRouter
from pydantic import BaseModel

from tablehand.api.callers import OWNER_ONLY, TheService
from tablehand.api.shapes import Body
from tablehand_rules.core.values import Name

router = APIRouter(prefix="/v1/keys", tags=["keys"], dependencies=[OWNER_ONLY])


class KeyRequest(Body):
    name: Name


class PlayKey(BaseModel):
    id: str
    name: str


class NewPlayKey(PlayKey):
    key: str


class PlayKeys(BaseModel):
    keys: list[PlayKey]


@router.post("", status_code=201)
def make_play_key(body: KeyRequest, service: TheService) -> NewPlayKey:
    """The key is shown this once."""
    key_id, key = service.access.make_play_key(body.name)
    return NewPlayKey(id=key_id, name=body.name, key=key)


@router.get("")
def list_play_keys(service: TheService) -> PlayKeys:
    return PlayKeys(keys=[PlayKey(id=key_id, name=name) for key_id, name in service.access.play_keys().items()])


@router.delete("/{key_id}", status_code=204)
def revoke_play_key(key_id: str, service: TheService) -> None:
    service.access.revoke_play_key(key_id)
