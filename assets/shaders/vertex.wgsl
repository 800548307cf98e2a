// Puts each copy of a mesh in its place. Every surface shares this.
#import fanorona::light::{view, light, Fragment}

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) row_x: vec4<f32>,
    @location(4) row_y: vec4<f32>,
    @location(5) row_z: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var position = vec4(in.position, 1.0) * mat3x4(in.row_x, in.row_y, in.row_z);
#ifdef SWAYS
    let gust = light.vista.w * 1.9 + in.row_x.w * 0.7 + in.row_y.y * 3.0;
    let bend = in.position.y * in.position.y * length(vec3(in.row_x.y, in.row_y.y, in.row_z.y));
    position += vec3(sin(gust) + 0.4 * sin(gust * 2.7), 0.0, 0.5 * cos(gust * 1.3)) * bend * 0.07;
#endif
    // The cofactors keep a normal true under any scale.
    let x = in.row_x.xyz;
    let y = in.row_y.xyz;
    let z = in.row_z.xyz;
    let normal = in.normal * mat3x3(cross(y, z), cross(z, x), cross(x, y));
    return Fragment(view.clip_from_world * vec4(position, 1.0), position, normalize(normal), in.uv, length(vec3(x.y, y.y, z.y)));
}
