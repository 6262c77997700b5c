//! Output through PulseAudio's protocol, which PipeWire speaks too. It needs no C library.

use std::io::{BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::{SAMPLE_RATE, Source};

const FRAME_BYTES: usize = size_of::<[f32; 2]>();
/// Nothing here needs to be prompt, and a long buffer means few wake-ups and no gaps under load.
const LATENCY_FRAMES: usize = SAMPLE_RATE as usize * 3 / 10;
/// A server that is silent for this long is taken to be gone. A sleeping Bluetooth speaker may
/// need a few seconds to ask for its first samples.
const PATIENCE: Duration = Duration::from_secs(10);

/// The default output's name, and the server's.
pub fn describe() -> anyhow::Result<String> {
    let mut server = Server::connect()?;
    let about: protocol::ServerInfo = server.ask(&Command::GetServerInfo)?;
    let default = protocol::GetSinkInfo { index: None, name: Some(protocol::DEFAULT_SINK.to_owned()) };
    let sink: protocol::SinkInfo =
        server.ask(&Command::GetSinkInfo(default)).context("the sound server has no output")?;
    let [sink, server] = [sink.description.unwrap_or(sink.name), about.server_name.unwrap_or_default()];
    Ok(format!("{}, through {}", sink.to_string_lossy(), server.to_string_lossy()))
}

/// Plays until the source has ended.
pub fn play(source: &Arc<Mutex<Source>>) -> anyhow::Result<()> {
    let mut source = Source::lock(source);
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server
        .ask(&Command::CreatePlaybackStream(stream_parameters()))
        .context("the sound server refused a stream")?;
    let mut buffer = vec![[0.0; 2]; LATENCY_FRAMES];
    let mut wanted = stream.requested_bytes as usize / FRAME_BYTES;
    while !source.has_ended() {
        if wanted > 0 {
            let frames = &mut buffer[..wanted.min(LATENCY_FRAMES)];
            source.fill(frames);
            wanted -= frames.len();
            protocol::write_memblock(
                server.socket.get_mut(),
                stream.channel,
                bytemuck::cast_slice(frames),
                0,
            )
            .map_err(explain)?;
        } else if let Command::Request(request) = server.listen()? {
            wanted = request.length as usize / FRAME_BYTES;
        }
    }
    // Hanging up would throw away the end of the fade.
    server.tell(&Command::DrainPlaybackStream(stream.channel))?;
    while server.listen()? != Command::Reply {}
    Ok(())
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    use protocol::SampleFormat::{Float32Be, Float32Le};
    let format = if cfg!(target_endian = "little") { Float32Le } else { Float32Be };
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: SAMPLE_RATE },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: (LATENCY_FRAMES * FRAME_BYTES) as u32,
            minimum_request_length: (LATENCY_FRAMES / 6 * FRAME_BYTES) as u32,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props: named(Prop::MediaName),
        ..Default::default()
    }
}

fn named(property: Prop) -> Props {
    let mut properties = Props::new();
    properties.set(property, c"Vivarium");
    properties
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> anyhow::Result<Self> {
        let path = pulseaudio::socket_path_from_env()
            .context("no sound server is running: start PulseAudio, or PipeWire with pipewire-pulse")?;
        let socket = UnixStream::connect(&path)
            .with_context(|| format!("cannot reach the sound server at {}", path.display()))?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // A server that knows our user needs no cookie, but still insists on one of the right length.
        const COOKIE_BYTES: usize = 256;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
        let login = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let welcome: protocol::AuthReply =
            server.ask(&Command::Auth(login)).context("the sound server did not let us in")?;
        server.version = server.version.min(welcome.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(named(Prop::ApplicationName)))?;
        Ok(server)
    }

    /// Only one command is ever outstanding, so all share a tag.
    fn tell(&mut self, command: &Command) -> anyhow::Result<()> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).map_err(explain)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> anyhow::Result<Reply> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version).map_err(explain)?.1)
    }

    /// The next message that we can read. Each is taken whole, so an unknown one does no harm.
    fn listen(&mut self) -> anyhow::Result<Command> {
        loop {
            let length = protocol::read_descriptor(&mut self.socket).map_err(explain)?.length;
            let mut message = BufReader::with_capacity(256, (&mut self.socket).take(length.into()));
            let command = Command::read_tag_prefixed(&mut message, self.version);
            std::io::copy(&mut message, &mut std::io::sink())?;
            match command {
                Ok((_, Command::PlaybackStreamKilled(_))) => bail!("the output was removed"),
                Ok((_, Command::Error(error))) => bail!("the sound server reported {error:?}"),
                Ok((_, command)) => return Ok(command),
                Err(error) => log::debug!("skipped a message from the sound server: {error}"),
            }
        }
    }
}

fn explain(error: ProtocolError) -> anyhow::Error {
    match error {
        ProtocolError::Io(error) if error.kind() == ErrorKind::WouldBlock => {
            anyhow::anyhow!("the sound server does not answer")
        }
        ProtocolError::Io(error) => anyhow::Error::new(error).context("the sound server went away"),
        other => other.into(),
    }
}
