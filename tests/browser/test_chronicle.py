"""The chronicle's picture, as the browser saves it."""

from base64 import b64encode

from tests.support.playing import play
from tests.support.tables import PHONE, show
from wk import Game

COLOURS = """async (png) => {
  const file = await fetch(`data:image/png;base64,${png}`);
  const picture = await createImageBitmap(await file.blob());
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  const count = (abgr) => pixels.reduce((sum, pixel) => sum + (pixel === abgr), 0);
  const scene = new Set(pixels.slice(450 * width, 600 * width)).size;
  return { width, scene, desert: count(0xff4c83b9), route: count(0xff527ff0) };
}"""


def test_the_picture_has_the_scene_the_map_and_the_route_even_from_a_phone(open_game):
    play(game := Game(seed=1, quick=True))
    page = show(open_game(**PHONE), game)
    with page.expect_download() as saved:
        page.tap('[data-command="chronicle.picture"]')
    found = page.evaluate(COLOURS, b64encode(saved.value.path().read_bytes()).decode())
    assert found["width"] == 1800
    assert min(found["desert"], found["route"]) > 2000
    assert found["scene"] > 500
