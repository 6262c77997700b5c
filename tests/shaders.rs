//! Every shader is valid, translates for every backend, and agrees with Rust about its uniforms.

use naga::back::{glsl, hlsl, msl};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{
    AddressSpace, Binding, BuiltIn, Expression, Function, Handle, Literal, MathFunction, Module,
    SwizzleComponent, Type, TypeInner,
};
use render::gpu::Shader;
use render::{Quality, SCENES, painters};

fn shaders() -> impl Iterator<Item = &'static Shader> {
    SCENES.iter().flat_map(|scene| scene.shaders).chain(painters::SHADERS)
}

fn validated(shader: &Shader, quality: Quality, target_encodes: bool) -> (Module, ModuleInfo) {
    let source = shader.source(quality, target_encodes);
    let module = naga::front::wgsl::parse_str(&source)
        .unwrap_or_else(|error| panic!("{}: {}", shader.name, error.emit_to_string(&source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}: {}", shader.name, error.emit_to_string(&source)));
    (module, info)
}

#[test]
fn every_shader_translates_to_hlsl_msl_and_glsl() {
    for shader in shaders() {
        for (quality, target_encodes) in [(Quality::High, false), (Quality::Low, true)] {
            let (module, info) = validated(shader, quality, target_encodes);
            let fail = |language: &str, error: &dyn std::fmt::Debug| {
                panic!("{} in {language}: {error:?}", shader.name)
            };

            let (options, pipeline) = (hlsl::Options::default(), hlsl::PipelineOptions::default());
            match hlsl::Writer::new(&mut String::new(), &options, &pipeline).write(&module, &info, None) {
                Ok(written) => {
                    assert!(written.entry_point_names.iter().all(Result::is_ok), "{}", shader.name)
                }
                Err(error) => fail("HLSL", &error),
            }
            let options = msl::Options { lang_version: (2, 0), ..Default::default() };
            match msl::write_string(&module, &info, &options, &Default::default()) {
                Ok((_, written)) => {
                    assert!(written.entry_point_names.iter().all(Result::is_ok), "{}", shader.name)
                }
                Err(error) => fail("MSL", &error),
            }
            for entry in &module.entry_points {
                let options = glsl::Options { version: glsl::Version::new_gles(300), ..Default::default() };
                let pipeline = glsl::PipelineOptions {
                    shader_stage: entry.stage,
                    entry_point: entry.name.clone(),
                    multiview: None,
                };
                let mut text = String::new();
                glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default())
                    .and_then(|mut writer| writer.write())
                    .map_or_else(|error| fail("GLSL", &error), drop);
            }
        }
    }
}

/// The software rasteriser would not show the fault: only some GPUs mind.
#[test]
fn no_smoothstep_has_constant_edges_that_are_swapped() {
    let mut checked = 0;
    for shader in shaders() {
        let (module, _) = validated(shader, Quality::High, false);
        let helpers = module.functions.iter().map(|(_, function)| function);
        for function in helpers.chain(module.entry_points.iter().map(|entry| &entry.function)) {
            let constant = |edge: Handle<Expression>| {
                let value = match &function.expressions[edge] {
                    Expression::Constant(named) => &module.global_expressions[module.constants[*named].init],
                    other => other,
                };
                if let Expression::Literal(Literal::F32(value)) = value { Some(*value) } else { None }
            };
            for (_, expression) in function.expressions.iter() {
                if let &Expression::Math { fun: MathFunction::SmoothStep, arg, arg1: Some(arg1), .. } =
                    expression
                    && let Some((low, high)) = constant(arg).zip(constant(arg1))
                {
                    assert!(low < high, "{low} and {high} in {:?} of {}", function.name, shader.name);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0);
}

/// It is the depth on DX12, and its reciprocal on the other backends.
#[test]
fn no_fragment_reads_the_w_of_its_position() {
    let mut checked = 0;
    for shader in shaders() {
        let (module, info) = validated(shader, Quality::High, false);
        let helpers = module.functions.iter().map(|(handle, function)| (function, &info[handle]));
        let entries = module
            .entry_points
            .iter()
            .enumerate()
            .map(|(index, entry)| (&entry.function, info.get_entry_point(index)));
        for (function, uses) in helpers.chain(entries) {
            for (position, _) in function
                .expressions
                .iter()
                .filter(|(handle, _)| is_given_position(&module, function, *handle))
            {
                let leaves_w_out = |(_, expression): &(_, &Expression)| match **expression {
                    Expression::AccessIndex { base, index } => base == position && index < 3,
                    Expression::Swizzle { size, vector, pattern } => {
                        vector == position && !pattern[..size as usize].contains(&SwizzleComponent::W)
                    }
                    _ => false,
                };
                let harmless = function.expressions.iter().filter(leaves_w_out).count();
                assert_eq!(uses[position].ref_count, harmless, "{:?} of {}", function.name, shader.name);
                checked += harmless;
            }
        }
    }
    assert!(checked > 0);
}

/// Whether an expression is the built-in position, as an argument or a member of one.
fn is_given_position(module: &Module, function: &Function, handle: Handle<Expression>) -> bool {
    let argument = |handle: Handle<Expression>| match function.expressions[handle] {
        Expression::FunctionArgument(index) => Some(&function.arguments[index as usize]),
        _ => None,
    };
    let binding = match function.expressions[handle] {
        Expression::AccessIndex { base, index } => {
            argument(base).and_then(|argument| match &module.types[argument.ty].inner {
                TypeInner::Struct { members, .. } => members[index as usize].binding.as_ref(),
                _ => None,
            })
        }
        _ => argument(handle).and_then(|argument| argument.binding.as_ref()),
    };
    matches!(binding, Some(Binding::BuiltIn(BuiltIn::Position { .. })))
}

#[test]
fn uniforms_lie_where_rust_puts_them() {
    fn check(shader: &Shader, module: &Module, handle: Handle<Type>) {
        let declared = &module.types[handle];
        let (members, span) = match &declared.inner {
            TypeInner::Struct { members, span } => (members, *span as usize),
            TypeInner::Array { base, .. } => return check(shader, module, *base),
            _ => return,
        };
        let name = declared.name.as_deref().unwrap();
        let layout = shader.layouts().find(|layout| layout.name == name);
        let layout = layout.unwrap_or_else(|| panic!("{} lists no Rust struct for {name}", shader.name));
        let is_used = |(field, _): &(&str, usize)| !field.starts_with("padding");
        let in_wgsl = members.iter().map(|member| (member.name.as_deref().unwrap(), member.offset as usize));
        let in_rust: Vec<_> = layout.fields.iter().copied().filter(is_used).collect();
        assert_eq!(in_wgsl.filter(is_used).collect::<Vec<_>>(), in_rust, "{name} in {}", shader.name);
        assert_eq!(span.next_multiple_of(16), layout.size, "the size of {name} in {}", shader.name);
        members.iter().for_each(|member| check(shader, module, member.ty));
    }

    for shader in shaders() {
        let (module, _) = validated(shader, Quality::High, false);
        let uniforms =
            module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Uniform);
        uniforms.for_each(|(_, global)| check(shader, &module, global.ty));
    }
}
