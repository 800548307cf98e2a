//! The files of `assets/shaders`, and the places' shaders. They are built in; with the `dev` feature they are also
//! reloaded when edited.

use std::marker::PhantomData;

use bevy::{asset::uuid::Uuid, prelude::*};

use crate::base::{Pace, Place, stable_hash};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SurfaceShader {
    Board,
    Prop,
    Stone,
    Mark,
    Place(Place),
    /// The vertex shader of those.
    Vertex,
}

/// A path among the assets, and its text.
type File = (&'static str, &'static str);

macro_rules! built_in {
    ($name:literal) => {
        (concat!("shaders/", $name, ".wgsl"), include_str!(concat!("../../assets/shaders/", $name, ".wgsl")))
    };
}

impl SurfaceShader {
    pub(super) fn handle(self) -> Handle<Shader> {
        handle(self.file().0)
    }

    fn file(self) -> File {
        match self {
            Self::Board => built_in!("board"),
            Self::Prop => built_in!("prop"),
            Self::Stone => built_in!("stone"),
            Self::Mark => built_in!("mark"),
            Self::Place(place) => place.shader(),
            Self::Vertex => built_in!("vertex"),
        }
    }
}

fn files() -> impl Iterator<Item = File> {
    use SurfaceShader::{Board, Mark, Prop, Stone, Vertex};
    let imported = [built_in!("light"), built_in!("ground"), built_in!("backdrop"), built_in!("bowl")];
    let shared = [Board, Prop, Stone, Mark, Vertex].map(SurfaceShader::file);
    imported.into_iter().chain(shared).chain(Place::ALL.map(Place::shader))
}

fn handle(path: &str) -> Handle<Shader> {
    Handle::Uuid(Uuid::from_u64_pair(0x5d3f_6a10_7c2e_4b8a, stable_hash(path)), PhantomData)
}

fn install(path: &str, shader: Shader, shaders: &mut Assets<Shader>) {
    shaders.insert(&handle(path), shader).expect("a UUID handle is always valid");
}

pub(super) fn plugin(app: &mut App) {
    for (path, source) in files() {
        install(path, Shader::from_wgsl(source, path), &mut app.world_mut().resource_mut());
    }
    if cfg!(feature = "dev") {
        app.add_systems(Update, reload_edited);
    }
}

fn reload_edited(
    server: Res<AssetServer>,
    mut events: MessageReader<AssetEvent<Shader>>,
    mut shaders: ResMut<Assets<Shader>>,
    mut pace: ResMut<Pace>,
    mut watched: Local<Vec<(&'static str, Handle<Shader>)>>,
) {
    if watched.is_empty() {
        watched.extend(files().map(|(path, _)| (path, server.load(path))));
    }
    for event in events.read() {
        for (path, file) in &*watched {
            if event.is_loaded_with_dependencies(file)
                && let Some(loaded) = shaders.get(file).cloned()
            {
                install(path, loaded, &mut shaders);
                pace.keep_drawing();
            }
        }
    }
}
