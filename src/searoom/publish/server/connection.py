"""The websocket between a page and its kernel."""

from asyncio import Future

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class PromptConnection(ZMQChannelsWebsocketConnection):
    """An answer is several small messages. By default TCP holds each until the last is acknowledged."""

    def connect(self) -> Future[None] | None:
        if self.kernel_id in self.websocket_handler.settings.get("searoom_open_pages", ()):
            self.websocket_handler.set_nodelay(True)
        return super().connect()
