//! lightyear, with parked links. Everything that leans on its internals is here.
//!
//! Stock lightyear visits every link every frame. Here there are no frames: its receive and send
//! schedules run only when there is traffic, and an idle link carries [`Disabled`], so their
//! systems skip it. TCP already delivers in order, so the channel is an unreliable one and
//! acknowledgements never reach the socket.

use std::{any::type_name, marker::PhantomData, net::SocketAddr};

use bevy_app::{App, PostUpdate, PreUpdate, TaskPoolOptions, TaskPoolPlugin};
use bevy_ecs::{entity_disabling::Disabled, prelude::*};
use bevy_time::{Real, Time};
use bytes::Bytes;
use lightyear::{
    link::recv_payload_from_bytes,
    prelude::{
        server::{RawServer, ServerPlugins},
        *,
    },
};
use lightyear_serde::registry::SerializeFns;
use redline_shared::protocol::Message;

use super::Hangup;

/// Leaves room in lightyear's 1,200-byte packet, so that it never fragments.
pub const MAX_CHUNK_BYTES: usize = 1100;
pub const MAX_PACKET_BYTES: usize = 1200;
/// The first byte of a packet of whole messages. Fragments start with 1 or 3, and bare acknowledgements with 4.
const DATA_PACKET: u8 = 0;

/// A piece of the stream of `M`s.
struct Chunk<M> {
    number: u16,
    bytes: Bytes,
    of: PhantomData<M>,
}

impl<M: Message> Chunk<M> {
    fn register(app: &mut App) {
        let fns = SerializeFns::<Self> {
            serialize: |chunk, writer| {
                writer.extend_from_slice(&chunk.number.to_le_bytes());
                writer.extend_from_slice(&chunk.bytes);
                Ok(())
            },
            deserialize: |reader| {
                let mut bytes = reader.take_remaining();
                let number =
                    u16::from_le_bytes(*bytes.first_chunk().ok_or(SerializationError::InvalidValue)?);
                Ok(Self { number, bytes: bytes.split_off(2), of: PhantomData })
            },
        };
        app.register_message_custom_serde(fns);
    }

    /// The size of a packet that holds this chunk and nothing else.
    fn packet_len(&self) -> usize {
        const HEADERS: usize = 16;
        let message = self.bytes.len() + 3;
        HEADERS + message + if message < 64 { 1 } else { 2 }
    }
}

struct Stream;

/// One connection's place in lightyear.
pub struct ParkedLink {
    entity: Entity,
    sent: u16,
    received: u16,
    /// Bytes fed in that no chunk has yet accounted for.
    unaccounted: usize,
}

pub struct Links<In, Out> {
    world: World,
    server: Entity,
    awake: Vec<Entity>,
    directions: PhantomData<(In, Out)>,
}

impl<In: Message, Out: Message> Links<In, Out> {
    pub fn new() -> Self {
        let mut app = App::new();
        let task_pool_options = TaskPoolOptions::with_num_threads(1);
        app.add_plugins((
            TaskPoolPlugin { task_pool_options },
            bevy_time::TimePlugin,
            ServerPlugins::default(),
        ));
        let settings =
            ChannelSettings { mode: ChannelMode::UnorderedUnreliable, ..ChannelSettings::default() };
        app.add_channel::<Stream>(settings).add_direction(NetworkDirection::Bidirectional);
        // lightyear numbers messages in the order they are registered, and both ends must agree.
        let mut directions = [
            (type_name::<In>(), Chunk::<In>::register as fn(&mut App)),
            (type_name::<Out>(), Chunk::<Out>::register),
        ];
        directions.sort_by_key(|&(name, _)| name);
        directions.into_iter().for_each(|(_, register)| register(&mut app));
        app.finish();
        app.cleanup();
        // Dialled links live under it too: several lightyear clients in one app are a topology error.
        let server = app.world_mut().spawn((RawServer, Linked)).id();
        Self { world: std::mem::take(app.world_mut()), server, awake: Vec::new(), directions: PhantomData }
    }

    pub fn open(&mut self, address: SocketAddr) -> ParkedLink {
        let (server, world) = (self.server, &mut self.world);
        let ends = (MessageSender::<Chunk<Out>>::default(), MessageReceiver::<Chunk<In>>::default());
        let entity = world
            .spawn((LinkOf { endpoint: server }, PeerAddr(address), Link::default(), ends))
            .insert(Linked)
            .id();
        world.flush();
        world.entity_mut(entity).remove::<PingManager>();
        self.awake.push(entity);
        ParkedLink { entity, sent: 0, received: 0, unaccounted: 0 }
    }

    /// lightyear leaves a closed raw link's entity behind, so this despawns it.
    pub fn close(&mut self, link: ParkedLink) {
        self.wake(&link);
        let world = &mut self.world;
        world.trigger(Unlink { entity: link.entity, reason: UnlinkReason::ServerStopped });
        world.flush();
        world.try_despawn(link.entity).ok();
    }

    /// Includes a link in the next passes. A receive pass also clears its record of unacknowledged packets.
    pub fn wake(&mut self, link: &ParkedLink) -> EntityWorldMut<'_> {
        let mut entity = self.world.entity_mut(link.entity);
        if entity.contains::<Disabled>() {
            entity.remove::<Disabled>();
            self.awake.push(link.entity);
        }
        entity
    }

    pub fn park(&mut self) {
        let world = &mut self.world;
        for entity in self.awake.drain(..) {
            if let Ok(mut entity) = world.get_entity_mut(entity) {
                entity.insert(Disabled);
            }
        }
        world.clear_trackers();
    }

    /// Hands lightyear a packet for the next [`Links::receive`].
    pub fn feed(&mut self, link: &mut ParkedLink, packet: Bytes) -> Result<(), Hangup> {
        // lightyear sizes an allocation from a fragment's own count, so it must never see one.
        if packet.first() != Some(&DATA_PACKET) {
            return Err(Hangup::Malformed("a kind of packet that Redline doesn't use"));
        }
        link.unaccounted += packet.len();
        if let Some(mut buffers) = self.wake(link).get_mut::<Link>() {
            buffers.recv.push_raw(recv_payload_from_bytes(packet));
        }
        Ok(())
    }

    pub fn receive(&mut self) {
        let world = &mut self.world;
        world.resource_mut::<Time<Real>>().update();
        world.run_schedule(PreUpdate);
    }

    /// Appends to `stream` what the last [`Links::receive`] found for a link.
    ///
    /// lightyear only logs malformed data, and accepts any message in either direction. So every
    /// byte that was fed in must turn out to belong to the next chunk of the right direction.
    pub fn collect(&mut self, link: &mut ParkedLink, stream: &mut Vec<u8>) -> Result<(), Hangup> {
        const STRAY: Hangup = Hangup::Malformed("a packet that isn't the next part of its stream");
        if let Some(mut receiver) = self.world.get_mut::<MessageReceiver<Chunk<In>>>(link.entity) {
            for chunk in receiver.receive() {
                let left = link.unaccounted.checked_sub(chunk.packet_len());
                link.unaccounted = left.filter(|_| chunk.number == link.received).ok_or(STRAY)?;
                link.received = link.received.wrapping_add(1);
                stream.extend_from_slice(&chunk.bytes);
            }
        }
        if link.unaccounted == 0 { Ok(()) } else { Err(STRAY) }
    }

    /// Gives the next [`Links::send`] a chunk. One a pass: lightyear reorders a pass's messages by size.
    pub fn post(&mut self, link: &mut ParkedLink, bytes: Bytes) {
        if let Some(mut sender) = self.wake(link).get_mut::<MessageSender<Chunk<Out>>>() {
            sender.send::<Stream>(Chunk { number: link.sent, bytes, of: PhantomData });
        }
        link.sent = link.sent.wrapping_add(1);
    }

    pub fn send(&mut self) {
        let world = &mut self.world;
        world.resource_mut::<Time<Real>>().update();
        world.run_schedule(PostUpdate);
    }

    /// The next packet that is worth a write.
    pub fn next_packet(&mut self, link: &ParkedLink) -> Option<Bytes> {
        let mut buffers = self.world.get_mut::<Link>(link.entity)?;
        std::iter::from_fn(|| buffers.send.pop()).find(|packet| packet.first() == Some(&DATA_PACKET))
    }
}

#[cfg(test)]
impl<In, Out> Links<In, Out> {
    /// The number of links, and of those that aren't parked.
    pub fn census(&mut self) -> (usize, usize) {
        let world = &mut self.world;
        let all = world
            .query_filtered::<(), (With<LinkOf>, bevy_ecs::query::Allow<Disabled>)>()
            .iter(world)
            .count();
        (all, world.query_filtered::<(), With<LinkOf>>().iter(world).count())
    }
}
