//! The files of `assets/shaders`. They are built in; with the `dev` feature they are also reloaded when edited.

use std::marker::PhantomData;

use bevy::{asset::uuid::Uuid, prelude::*};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SurfaceShader {
    Board,
    Bowl,
    Prop,
    Ground,
    Distance,
    Stone,
    Mark,
    /// The vertex shader of those.
    Place,
    /// Imported by the others.
    Light,
}

impl SurfaceShader {
    const ALL: [Self; 9] = [
        Self::Board,
        Self::Bowl,
        Self::Prop,
        Self::Ground,
        Self::Distance,
        Self::Stone,
        Self::Mark,
        Self::Place,
        Self::Light,
    ];

    pub(super) fn handle(self) -> Handle<Shader> {
        Handle::Uuid(Uuid::from_u128(0x5d3f_6a10_7c2e_4b8a_9f41_0a6e_1c2d_7b01 + self as u128), PhantomData)
    }

    /// Its path among the assets, and its text.
    fn file(self) -> (&'static str, &'static str) {
        macro_rules! built_in {
            ($path:literal) => {
                ($path, include_str!(concat!("../../assets/", $path)))
            };
        }
        match self {
            Self::Board => built_in!("shaders/board.wgsl"),
            Self::Bowl => built_in!("shaders/bowl.wgsl"),
            Self::Prop => built_in!("shaders/prop.wgsl"),
            Self::Ground => built_in!("shaders/ground.wgsl"),
            Self::Distance => built_in!("shaders/distance.wgsl"),
            Self::Stone => built_in!("shaders/stone.wgsl"),
            Self::Mark => built_in!("shaders/mark.wgsl"),
            Self::Place => built_in!("shaders/place.wgsl"),
            Self::Light => built_in!("shaders/light.wgsl"),
        }
    }

    fn install(self, shader: Shader, shaders: &mut Assets<Shader>) {
        shaders.insert(&self.handle(), shader).expect("a UUID handle is always valid");
    }
}

pub(super) fn plugin(app: &mut App) {
    for shader in SurfaceShader::ALL {
        let (path, source) = shader.file();
        shader.install(Shader::from_wgsl(source, path), &mut app.world_mut().resource_mut());
    }
    if cfg!(feature = "dev") {
        app.add_systems(Update, follow_files);
    }
}

fn follow_files(
    server: Res<AssetServer>,
    mut events: MessageReader<AssetEvent<Shader>>,
    mut shaders: ResMut<Assets<Shader>>,
    mut pace: ResMut<crate::base::Pace>,
    mut files: Local<Option<[Handle<Shader>; SurfaceShader::ALL.len()]>>,
) {
    let files = files.get_or_insert_with(|| SurfaceShader::ALL.map(|shader| server.load(shader.file().0)));
    for event in events.read() {
        for (shader, file) in SurfaceShader::ALL.into_iter().zip(&*files) {
            if let Some(loaded) =
                shaders.get(file).filter(|_| event.is_loaded_with_dependencies(file)).cloned()
            {
                shader.install(loaded, &mut shaders);
                pace.keep_drawing();
            }
        }
    }
}
